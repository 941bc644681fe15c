import { z } from "zod";
import { withItsBox } from "../../engine/box.ts";
import type { Game } from "../../engine/game.ts";
import { computer } from "./computer/index.ts";
import type { Box } from "./content/box.ts";
import { BOXES } from "./content/box.ts";
import { decisionsOf } from "./decisions.ts";
import { type Event, eventSchema } from "./events.ts";
import { fallback } from "./fallback.ts";
import { LESSONS } from "./lessons/index.ts";
import { lobbyFor } from "./lobby.ts";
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
import { wordingFor } from "./wording/index.ts";

const storedState = z.lazy(() => z.compile(stateSchema));
const storedEvent = z.lazy(() => z.compile(eventSchema));

function withBox(box: Box): Game<State, View, Move, Event> {
  return {
    id: "football",
    name: "Football Billionaire",
    colour: 0x1e8e4e,
    box,
    boxes: BOXES,
    withBox,
    lobby: lobbyFor(box),
    rules: {
      format: 2,
      revision: 1,

      stateSchema: withItsBox(storedState, BOXES, box),
      moveSchema,
      eventSchema: storedEvent,
      setup: (options, characters, random) =>
        setup(box, options, characters.length, random),
      view: viewOf,
      decisions: decisionsOf,
      steps: stepsOf,
      apply,
      fallback,

      turns: (view) => view.turn,
      standings: placesOf,
      outcome: outcomeOf,
    },
    wording: wordingFor(box),
    pictures,
    computer,
    orders: ORDER_FORMS,
    promises: promiseTypes,
    recap,
    trades,
    lessons: LESSONS,
  };
}

export const football = withBox(BOXES.latest);
