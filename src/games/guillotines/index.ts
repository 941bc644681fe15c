import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { computer } from "./computer/index.ts";
import { promisedStake } from "./computer/promises.ts";
import { decisionsOf } from "./decisions.ts";
import { EDITIONS } from "./editions.ts";
import { type Event, eventSchema } from "./events.ts";
import { chosenInAdvance, fallback } from "./fallback.ts";
import { LESSONS } from "./lessons/index.ts";
import { lobby } from "./lobby.ts";
import { type Move, moveSchema } from "./moves.ts";
import { upgrade } from "./old-formats.ts";
import { ORDER_FORMS } from "./orders/index.ts";
import { faceUpPicture } from "./picture/face-up.ts";
import { handPicture } from "./picture/hand.ts";
import { tablePicture } from "./picture/table.ts";
import { premoves } from "./premove/index.ts";
import { readPromise } from "./promises/codes.ts";
import { listPromises } from "./promises/list.ts";
import { recap } from "./recap/index.ts";
import { apply } from "./rules/apply.ts";
import { setup } from "./rules/setup.ts";
import { outcomeOf, standingsOf } from "./rules/victory.ts";
import { type State, stateSchema } from "./state.ts";
import { stepsOf } from "./steps/index.ts";
import { type View, viewOf } from "./view.ts";
import { wording } from "./wording/index.ts";

export const guillotines: Game<State, View, Move, Event> = {
  id: "guillotines",
  name: "Billionaires & Guillotines",
  colour: 0xc8102e,
  lobby,
  rules: {
    format: 2,
    revision: 1,
    latestEdition: EDITIONS.latest,
    stateSchema: z.lazy(() => z.compile(stateSchema)),
    moveSchema,
    eventSchema: z.lazy(() => z.compile(eventSchema)),
    upgrade,
    setup,
    view: viewOf,
    decisions: decisionsOf,
    steps: stepsOf,
    apply,
    fallback,
    chosenInAdvance,
    edition: (view) => view.edition,
    turns: (view) => view.turn.number,
    standings: standingsOf,
    outcome: outcomeOf,
  },
  wording,
  lessons: LESSONS,
  pictures: { table: tablePicture, faceUp: faceUpPicture, hand: handPicture },
  computer,
  orders: ORDER_FORMS,
  premoves,
  recap,
  promises: {
    list: listPromises,
    read: readPromise,
    period: (view) => view.round,
    secondThought: promisedStake,
  },
};
