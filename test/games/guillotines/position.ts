import { awaitedAmong } from "../../../src/engine/decision.ts";
import { quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import type { Viewer } from "../../../src/engine/seat.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import {
  ALL_ASSETS,
  assetName,
  CATEGORIES,
  categoryOf,
} from "../../../src/games/guillotines/content/assets.ts";
import {
  CARDS,
  type Card,
  CRISIS_CARDS,
  cardFacts,
  isCrisis,
  ORDINARY_CARDS,
} from "../../../src/games/guillotines/content/cards.ts";
import { decisionsOf } from "../../../src/games/guillotines/decisions.ts";
import type { Event, EventOf } from "../../../src/games/guillotines/events.ts";
import { fallback } from "../../../src/games/guillotines/fallback.ts";
import type { Move } from "../../../src/games/guillotines/moves.ts";
import { apply } from "../../../src/games/guillotines/rules/apply.ts";
import { without } from "../../../src/games/guillotines/rules/hand.ts";
import { lengthOf } from "../../../src/games/guillotines/rules/length.ts";
import { marketAt } from "../../../src/games/guillotines/rules/markets.ts";
import { setup } from "../../../src/games/guillotines/rules/setup.ts";
import { playerAt } from "../../../src/games/guillotines/rules/standing.ts";
import type { Player, State } from "../../../src/games/guillotines/state.ts";
import { stepsOf } from "../../../src/games/guillotines/steps/index.ts";
import { viewOf } from "../../../src/games/guillotines/view.ts";
import {
  cardName,
  cardNames,
} from "../../../src/games/guillotines/wording/names.ts";

interface Seated
  extends Partial<
    Pick<Player, "role" | "revealed" | "armed" | "stake" | "intent">
  > {
  hand?: string;
  envelope?: string;
  assets?: string;
}

interface Layout
  extends Partial<Omit<State, "players" | "markets" | "deck" | "discard">> {
  /** By seat: the Tech Overlord, War Profiteer, Aristocrat, Media Baron and Property Speculator. */
  players?: Seated[];
  seats?: number;
  /** A Market's cards, the face-up one first. Others get two 1s that help neither of the first two seats. */
  markets?: Record<string, string>;
  /** How many Assets a Market has, if not three. */
  stock?: Record<string, number>;
  /** The top of the deck. */
  top?: string;
  /** The size of the deck. The cards left over are in the discard pile. */
  deck?: number;
  discard?: string;
  /** What the die shows. The Panic! card is always Toys, Influence and Legacy. */
  die?: number;
}

const names = (list = "") => list.split(", ").filter(Boolean);
export const cardNamed = (name: string) =>
  required(
    [...CARDS.keys()].find((id) => cardName(id) === name),
    name,
  );
export const assetNamed = (name: string) =>
  required(
    ALL_ASSETS.find((id) => assetName(id) === name),
    name,
  );

/** Of a quick game for three. */
export const LAST_ROUND = required(
  lengthOf({ edition: 2, quick: true }, 3).lastRound,
  "last Round",
);

/** Four of the Tech Overlord's five: only Power is missing. */
export const ALL_BUT_POWER =
  "Jet Fleet, Deep-Sea Submarine, Tame Senator, Football Club";

function build(layout: Layout): State {
  const {
    players = [],
    seats = Math.max(3, players.length),
    markets = {},
    stock = {},
    top,
    deck,
    discard,
    die: _,
    ...rest
  } = layout;
  const { level = 1 } = rest;
  let pool = [...ORDINARY_CARDS, ...(level > 1 ? CRISIS_CARDS : [])];
  const take = (cards: Card[]) => {
    pool = required(without(pool, cards), `enough of ${cardNames(cards)}`);
    return cards;
  };
  const deal = (list?: string) => take(names(list).map(cardNamed));
  const cast = ["tech", "war", "aristocrat", "media", "property"].slice(
    0,
    seats,
  );
  const base = setup({}, cast, quickRandom(1)).state;
  const seated = base.players.map((player, seat) => {
    const { hand, envelope, assets, ...others } = players[seat] ?? {};
    return {
      ...player,
      ...others,
      hand: deal(hand),
      envelope: deal(envelope),
      assets: names(assets).map(assetNamed),
    };
  });
  const [named, first, discarded] = [
    CATEGORIES.map(({ name }) => deal(markets[name])),
    deal(top),
    deal(discard),
  ];
  const filler = () => {
    const neutral = pool.filter((card) =>
      ["diamonds", "dishes", "locks"].includes(cardFacts(card).suit ?? ""),
    );
    return take(
      neutral
        .sort((a, b) => cardFacts(a).score - cardFacts(b).score)
        .slice(0, 2),
    );
  };
  const stalls = CATEGORIES.map(({ name }, category) => {
    const unowned = ALL_ASSETS.filter(
      (id) =>
        categoryOf(id) === category &&
        !seated.some(({ assets }) => assets.includes(id)),
    );
    const assets = unowned.slice(0, stock[name] ?? 3);
    const [faceUp = null, ...hidden] =
      name in markets || assets.length === 0
        ? (named[category] ?? [])
        : filler();
    return {
      assets,
      faceUp,
      faceDown: hidden.map((card) => ({ card, investor: null })),
    };
  });
  const cards = [...first, ...pool.filter((card) => !isCrisis(card))];
  const aside = cards.splice(
    first.length,
    rest.cheating && rest.edition !== 1 ? seats : 0,
  );
  return {
    ...base,
    aside,
    turn: { number: 1, seat: 0, drawn: false, accusers: [] },
    players: seated,
    markets: stalls,
    discard: [...discarded, ...cards.splice(deck ?? cards.length)],
    deck: cards.reverse(),
    reserve: pool.filter(isCrisis),
    ...rest,
  };
}

/** A position with seat 0 on turn, played by the labels that players see. */
export function position(layout: Layout = {}) {
  const shuffler = quickRandom(7);
  const fixed: Record<number, number> = { 6: (layout.die ?? 1) - 1, 10: 0 };
  const random = {
    below: (bound: number) => fixed[bound] ?? shuffler.below(bound),
  };
  const table = {
    state: build(layout),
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
    hand: (seat: number) => table.player(seat).hand.map(cardName).join(", "),
    assets: (seat: number) =>
      table.player(seat).assets.map(assetName).join(", "),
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
