import { z } from "zod";
import { withItsBox } from "../../engine/box.ts";
import type { Game } from "../../engine/game.ts";
import { computer } from "./computer/index.ts";
import { promisedStake } from "./computer/promises.ts";
import { remark } from "./computer/remarks.ts";
import type { Box } from "./content/box.ts";
import { BOXES } from "./content/box.ts";
import { decisionsOf } from "./decisions.ts";
import { type Event, eventSchema } from "./events.ts";
import { chosenInAdvance, fallback } from "./fallback.ts";
import { LESSONS } from "./lessons/index.ts";
import { lobbyFor } from "./lobby.ts";
import { type Move, moveSchema } from "./moves.ts";
import { upgrade } from "./old-formats.ts";
import { orderFormsFor } from "./orders/index.ts";
import { faceUpPicture } from "./picture/face-up.ts";
import { handPicture } from "./picture/hand.ts";
import { tablePicture } from "./picture/table.ts";
import { premoves } from "./premove/index.ts";
import { readPromise, spansOf } from "./promises/codes.ts";
import { listPromises, listThreats } from "./promises/list.ts";
import { recap } from "./recap/index.ts";
import { apply } from "./rules/apply.ts";
import { setup } from "./rules/setup.ts";
import { outcomeOf, standingsOf } from "./rules/victory.ts";
import { type State, stateSchema } from "./state.ts";
import { stepsOf } from "./steps/index.ts";
import { type View, viewOf } from "./view.ts";
import { wordingFor } from "./wording/index.ts";

const storedState = z.lazy(() => z.compile(stateSchema));
const storedEvent = z.lazy(() => z.compile(eventSchema));

function withBox(box: Box): Game<State, View, Move, Event> {
  return {
    id: "guillotines",
    name: "Billionaires & Guillotines",
    colour: 0xc8102e,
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
      upgrade,
      setup: (...table) => setup(box, ...table),
      view: viewOf,
      decisions: decisionsOf,
      steps: stepsOf,
      apply,
      fallback,
      chosenInAdvance,

      turns: (view) => view.turn.number,
      standings: standingsOf,
      outcome: outcomeOf,
    },
    wording: wordingFor(box),
    lessons: LESSONS,
    pictures: { table: tablePicture, faceUp: faceUpPicture, hand: handPicture },
    computer: {
      ...computer,
      remark: (event, seat, random) => remark(box, event, seat, random),
    },
    orders: orderFormsFor(box),
    premoves,
    recap,
    simulation: {
      tallies: {
        bribes: "Bribes",
        bribesRaised: "Bribes with a raise",
        bribesContested: "Bribes contested",
      },
      countedAs: (event) =>
        event.type === "envelopesOpened"
          ? ["bribes", "bribesRaised", "bribesContested"].slice(
              0,
              1 + event.raised.length,
            )
          : [],
    },
    promises: {
      list: listPromises,
      threats: listThreats,
      spans: spansOf,
      read: (promised) => readPromise(box, promised),
      period: (view) => view.round,
      secondThought: promisedStake,
    },
  };
}

export const guillotines = withBox(BOXES.latest);
