import type { Game } from "../../engine/game.ts";
import { computer } from "./computer/index.ts";
import { decisionsOf } from "./decisions.ts";
import { type Event, eventSchema } from "./event.ts";
import { fallbackMove } from "./fallback.ts";
import { LOBBY } from "./lobby.ts";
import { type Move, moveSchema } from "./move.ts";
import { ORDER_FORMS } from "./orders/index.ts";
import { pictures } from "./picture/index.ts";
import { pledgeStep } from "./pledges/steps.ts";
import { readPledge } from "./pledges/terms.ts";
import { recap } from "./recap/index.ts";
import { applyMove } from "./rules/apply.ts";
import { outcomeOf } from "./rules/outcome.ts";
import { setUp } from "./rules/setup.ts";
import { type State, stateSchema } from "./state.ts";
import { firstStep } from "./steps/index.ts";
import { type View, viewOf } from "./view.ts";
import { detailsOf } from "./wording/details.ts";
import { handSheet } from "./wording/hand.ts";
import { hintsFor } from "./wording/hints.ts";
import { narrateEvent } from "./wording/narration.ts";
import { SHORTCUTS } from "./wording/shortcuts.ts";
import { tableCaption, tableSheet } from "./wording/table.ts";
import { TOPICS } from "./wording/topics.ts";

export const guillotines: Game<State, View, Move, Event> = {
  id: "guillotines",
  name: "Billionaires & Guillotines",
  colour: 0xc8102e,
  lobby: LOBBY,
  rules: {
    format: 1,
    revision: 1,
    stateSchema,
    moveSchema,
    eventSchema,
    setup: setUp,
    view: viewOf,
    decisions: decisionsOf,
    steps: firstStep,
    apply: applyMove,
    fallback: fallbackMove,
    turns: (view) => view.turn.number,
    outcome: outcomeOf,
  },
  wording: {
    table: tableSheet,
    hand: handSheet,
    tableCaption,
    handCaption: (view) => handSheet(view).lines,
    ask: () => "your move",
    details: detailsOf,
    narrate: narrateEvent,
    hints: hintsFor,
    tallies: { revolutions: "Revolutions caused" },
    topics: TOPICS,
    shortcuts: SHORTCUTS,
  },
  pictures,
  computer,
  orders: ORDER_FORMS,
  recap,
  terms: { steps: pledgeStep, read: readPledge },
};
