import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { computer } from "./computer/index.ts";
import { decisionsOf } from "./decisions.ts";
import { EDITIONS } from "./editions.ts";
import { type Event, eventSchema } from "./events.ts";
import { fallback } from "./fallback.ts";
import { LESSONS } from "./lessons/index.ts";
import { lobby } from "./lobby.ts";
import { type Move, moveSchema } from "./moves.ts";
import { pictures } from "./picture/index.ts";
import { promiseTypes, trades } from "./promises/index.ts";
import { recap } from "./recap/index.ts";
import { apply } from "./rules/apply.ts";
import { outcomeOf, placesOf } from "./rules/holdings.ts";
import { setup } from "./rules/setup.ts";
import { type State, stateSchema } from "./state.ts";
import { stepsOf } from "./steps/index.ts";
import { ORDER_FORMS } from "./steps/orders.ts";
import { type View, viewOf } from "./view.ts";
import { wording } from "./wording/index.ts";

export const football: Game<State, View, Move, Event> = {
  id: "football",
  name: "Football Billionaire",
  colour: 0x1e8e4e,
  lobby,
  rules: {
    format: 2,
    revision: 1,
    latestEdition: EDITIONS.latest,
    stateSchema: z.lazy(() => z.compile(stateSchema)),
    moveSchema,
    eventSchema: z.lazy(() => z.compile(eventSchema)),
    setup: (options, characters, random, edition = EDITIONS.latest) =>
      setup(options, characters.length, random, edition),
    view: viewOf,
    decisions: decisionsOf,
    steps: stepsOf,
    apply,
    fallback,
    edition: (view) => view.edition,
    turns: (view) => view.turn,
    standings: placesOf,
    outcome: outcomeOf,
  },
  wording,
  pictures,
  computer,
  orders: ORDER_FORMS,
  promises: promiseTypes,
  recap,
  trades,
  lessons: LESSONS,
};
