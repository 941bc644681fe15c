import { awaitedAmong } from "../../../src/engine/decision.ts";
import { quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import type { Viewer } from "../../../src/engine/seat.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import { CATEGORIES } from "../../../src/games/guillotines/content/assets.ts";
import {
  assetName,
  lengthOf,
} from "../../../src/games/guillotines/content/box.ts";
import { decisionsOf } from "../../../src/games/guillotines/decisions.ts";
import type { Event, EventOf } from "../../../src/games/guillotines/events.ts";
import { fallback } from "../../../src/games/guillotines/fallback.ts";
import {
  assetNamed,
  BOX,
  cardNamed,
  type Layout as Laid,
  layOut,
} from "../../../src/games/guillotines/lessons/position.ts";
import type { Move } from "../../../src/games/guillotines/moves.ts";
import { apply } from "../../../src/games/guillotines/rules/apply.ts";
import { marketAt } from "../../../src/games/guillotines/rules/markets.ts";
import { playerAt } from "../../../src/games/guillotines/rules/standing.ts";
import type { State } from "../../../src/games/guillotines/state.ts";
import { stepsOf } from "../../../src/games/guillotines/steps/index.ts";
import { viewOf } from "../../../src/games/guillotines/view.ts";
import { cardName } from "../../../src/games/guillotines/wording/names.ts";

interface Layout extends Laid {
  /** What the die shows. The Panic! card is always Toys, Influence and Legacy. */
  die?: number;
}

export { assetNamed, cardNamed };

/** Of a quick game for three. */
export const LAST_ROUND = required(
  lengthOf({ box: BOX, quick: true }, 3).lastRound,
  "last Round",
);

/** Four of the Tech Overlord's five: only Power is missing. */
export const ALL_BUT_POWER =
  "Jet Fleet, Deep-Sea Submarine, Tame Senator, Football Club";

/** A position with seat 0 on turn, played by the labels that players see. */
export function position({ die = 1, ...layout }: Layout = {}) {
  const shuffler = quickRandom(7);
  const fixed: Record<number, number> = { 6: die - 1, 10: 0 };
  const random = {
    below: (bound: number) => fixed[bound] ?? shuffler.below(bound),
  };
  const table = {
    state: layOut(layout),
    events: [] as Event[],
    /** Each move, as the state before it and its events. */
    history: [] as { before: State; events: readonly Event[] }[],
    undoable: false,
    view: (viewer: Viewer) => viewOf(table.state, viewer),
    player: (seat: number) => playerAt(table.state, seat),
    market: (name: string) =>
      marketAt(
        table.state,
        CATEGORIES.findIndex((category) => category.name === name),
      ),
    hand: (seat: number) =>
      table
        .player(seat)
        .hand.map((card) => cardName(BOX, card))
        .join(", "),
    assets: (seat: number) =>
      table
        .player(seat)
        .assets.map((asset) => assetName(BOX, asset))
        .join(", "),
    decision: (seat: number) => awaitedAmong(decisionsOf(table.view(seat))),
    awaited: () =>
      [...table.state.players.keys()].filter((seat) => table.decision(seat)),
    last: <Type extends Event["type"]>(type: Type) =>
      table.events.findLast(
        (event): event is EventOf<Type> => event.type === type,
      ),
    walks(seat: number) {
      const view = table.view(seat);
      return decisionsOf(view).flatMap((decision) => [
        ...everyWalk(stepsOf(view, decision)),
      ]);
    },
    /** The labels on offer that match. */
    offers: (seat: number, pattern: RegExp) =>
      table
        .walks(seat)
        .map(({ end }) => end.label)
        .filter((label) => pattern.test(label)),
    /** The first move whose label has these words, in order. */
    find(seat: number, words: string) {
      const pattern = new RegExp(
        words.replaceAll("+", "\\+").replaceAll(" ", ".*"),
      );
      return required(
        table.walks(seat).find(({ end }) => pattern.test(end.label)),
        `move ‘${words}’`,
      );
    },
    refuses: (seat: number, move: Move) =>
      !apply(table.state, seat, move, random).ok,
    make(seat: number, move: Move) {
      const applied = apply(table.state, seat, move, random);
      if (!applied.ok) throw new Error(applied.reason);
      table.history.push({ before: table.state, events: applied.value.events });
      table.state = applied.value.state;
      table.undoable = applied.value.undoable;
      table.events.push(...applied.value.events);
      return table;
    },
    play(seat: number, ...moves: string[]) {
      for (const words of moves)
        table.make(seat, table.find(seat, words).end.result);
      return table;
    },
    /** The player on turn swaps two face-up cards. */
    idle: () =>
      table.make(
        table.state.turn.seat,
        fallback(table.view(table.state.turn.seat)),
      ),
  };
  return table;
}

/** Level 4, with seat 0's turn over, the Round's end due and its Bribe begun. */
export function atBribe(layout: Layout) {
  const table = position({ level: 4, deck: 0, ...layout }).idle();
  return table.state.phase.kind === "envelope" ? table.play(0, "Leave") : table;
}

/** Level 4, with seat 0 to set the policy and seat 1's turn to follow. */
export function atPolicy(layout: Layout) {
  return position({
    level: 4,
    phase: { kind: "policy", seat: 0 },
    agenda: ["endTurn"],
    ...layout,
  });
}

/** Seat 0 has just ended a turn with seven Rebels. By default each of three seats owns one Asset on the card. */
export function inPanic(layout: Layout = {}) {
  const players = ["Jet Fleet", "Tame Senator", "Family Dynasty"].map(
    (assets, seat) => ({ assets, ...layout.players?.[seat] }),
  );
  return position({
    level: 3,
    rebels: 7,
    ...layout,
    players: [...players, ...(layout.players?.slice(3) ?? [])],
  }).idle();
}
