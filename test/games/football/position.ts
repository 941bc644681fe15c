import type { Strength } from "../../../src/engine/computer.ts";
import type { Decision } from "../../../src/engine/decision.ts";
import { quickRandom, type Random } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { plainText } from "../../../src/engine/text.ts";
import { cardOf } from "../../../src/games/football/content/box.ts";
import type {
  CardId,
  Kind,
} from "../../../src/games/football/content/cards.ts";
import type { Event } from "../../../src/games/football/events.ts";
import { football } from "../../../src/games/football/index.ts";
import {
  BOX,
  type Layout,
  layOut,
} from "../../../src/games/football/lessons/position.ts";
import type { Move } from "../../../src/games/football/moves.ts";
import type {
  Bundle,
  Owner,
  State,
  Team,
} from "../../../src/games/football/state.ts";
import type { View } from "../../../src/games/football/view.ts";
import { deepFreeze } from "../random-play.ts";

export const rules = football.rules;
export const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];

export const m = (millions: number) => Math.round(millions * 1e6);
export const worth = (card: CardId) => cardOf(BOX, card).value;

/** The nth card of a kind, of a face value in millions if one is given. They belong to the later clubs. */
export function a(kind: Kind, millions?: number, nth = 0): CardId {
  const alike = BOX.cards.filter(
    (card) =>
      card.kind === kind &&
      (millions === undefined || card.value === m(millions)),
  );
  return required(alike.at(-1 - nth), kind).id;
}

/** One club's eleven and manager, goalkeeper first and manager last. */
export const matchingTwelve = (club = 0) =>
  Array.from({ length: 12 }, (_, shirt) => club * 14 + shirt);

/** The same, but three each from four clubs, starting with this one. */
export const mixedTwelve = (club = 0) =>
  Array.from({ length: 12 }, (_, shirt) => (club + (shirt % 4)) * 14 + shirt);

export const team = (cards = mixedTwelve(), cup = false): Team => ({
  cards,
  cup,
  edition: BOX.edition,
});
export const bundle = (millions: number, ...cards: CardId[]): Bundle => ({
  cash: m(millions),
  cards,
});

function loaded(faces: readonly number[]): Random {
  const left = [...faces];
  return { below: () => required(left.shift(), "loaded die") - 1 };
}

/** A game in progress, frozen so that a rule which changed a state in place would throw. */
export class Match {
  constructor(
    readonly state: State,
    readonly events: readonly Event[] = [],
    readonly undoable = false,
  ) {
    deepFreeze(state);
  }

  play(seat: number, move: Move, ...dice: number[]): Match {
    const applied = rules.apply(this.state, seat, move, loaded(dice));
    if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
    return new Match(
      applied.value.state,
      applied.value.events,
      applied.value.undoable,
    );
  }

  /** Why the move is refused. */
  refusal(seat: number, move: Move): string {
    const applied = rules.apply(this.state, seat, move, quickRandom(1));
    if (applied.ok) throw new Error(`Accepted: ${JSON.stringify(move)}`);
    return plainText(applied.reason, NAMES);
  }

  move(move: Move) {
    return this.play(this.state.mover, move);
  }

  roll(one: number, other: number) {
    return this.play(this.state.mover, { type: "roll" }, one, other);
  }

  /** With no bids, a pass. */
  bid(seat: number, ...bids: [CardId, number][]) {
    return this.play(seat, bidOf(...bids));
  }

  offer(from: number, to: number, give: Bundle, take: Bundle) {
    return this.play(from, { type: "offer", to, give, take });
  }

  accept(seat: number, offer = 1) {
    return this.play(seat, { type: "accept", offer });
  }

  owner(seat = 0): Owner {
    return required(this.state.owners[seat], "owner");
  }

  /** Everyone's, in millions. */
  get cash() {
    return this.state.owners.map(({ cash }) => cash / 1e6);
  }

  get phase() {
    return this.state.phase.kind;
  }

  get happened() {
    return this.events.map(({ type }) => type);
  }

  view(seat: number | null = 0) {
    return rules.view(this.state, seat);
  }

  decisions(seat = 0) {
    return rules.decisions(this.view(seat));
  }

  /** The first step of a decision: the seat's first, or the one with this key. */
  steps(seat = 0, key?: string) {
    const decision = this.decisions(seat).find(
      (each) => key === undefined || each.key === key,
    );
    return rules.steps(this.view(seat), required(decision, "decision"));
  }
}

export const bidOf = (...bids: [CardId, number][]): Move => ({
  type: "bid",
  bids: bids.map(([card, millions]) => ({ card, amount: m(millions) })),
});

export function position(layout: Layout = {}): Match {
  return new Match(layOut(layout));
}

/** The first seat rolls three onto the last square of that name. */
export function landOn(name: string, layout: Layout = {}): Match {
  const [mover, ...rivals] = layout.owners ?? [];
  const square = BOX.board.findLastIndex((each) => each.name === name);
  if (square < 0) throw new Error(`No square is called ${name}`);
  return position({
    ...layout,
    owners: [{ ...mover, square: (square + 37) % 40 }, ...rivals],
  }).roll(1, 2);
}

/** The first seat has drawn these defenders, and declined them. */
export function auctionOf(
  cards: readonly CardId[],
  layout: Layout = {},
): Match {
  return landOn("Sign 3 Defenders", {
    ...layout,
    top: cards,
    bare: ["defender"],
  }).move({ type: "buy", cards: [] });
}

export function choiceOf(
  strength: Strength,
  view: View,
  decision: Decision | undefined,
  playouts = 20,
) {
  const thinking = { strength, random: quickRandom(1), promises: [], playouts };
  return required(football.computer, "computer").choose(
    view,
    required(decision, "decision"),
    thinking,
  );
}

/** Which of the twenty sets a card is from. Sponsors have none. */
export const setOf = (id: CardId) => (id < 280 ? Math.floor(id / 14) : null);
