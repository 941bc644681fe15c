import { quickRandom } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import { type Asset, CATEGORIES } from "../content/assets.ts";
import { assetName, BOXES, cardFacts } from "../content/box.ts";
import { type Card, isCrisis, suitOf } from "../content/cards.ts";
import { without } from "../rules/hand.ts";
import { setup } from "../rules/setup.ts";
import type { Market, Player, State } from "../state.ts";
import { cardName, cardNames } from "../wording/names.ts";

// Cards and Assets are given by name, with commas between: "3 Bombs, Audit".

interface Seated extends Partial<Omit<Player, "hand" | "envelope" | "assets">> {
  readonly hand?: string;
  readonly envelope?: string;
  readonly assets?: string;
}

export interface Layout
  extends Partial<Omit<State, "players" | "markets" | "deck" | "discard">> {
  /** By seat: the Tech Overlord, War Profiteer, Aristocrat, Media Baron and Property Speculator. */
  readonly players?: readonly Seated[];
  readonly seats?: number;
  /** A Market's cards, the face-up one first. Others get two 1s that help neither of the first two seats. */
  readonly markets?: Readonly<Record<string, string>>;
  /** A face-down card that the first seat put there. */
  readonly invested?: string;
  /** How many Assets a Market has, if not three. */
  readonly stock?: Readonly<Record<string, number>>;
  /** The top of the deck. */
  readonly top?: string;
  /** The size of the deck. The cards left over are in the discard pile. */
  readonly deck?: number;
  readonly discard?: string;
}

/** Lessons keep to this box, so that no other can change them. */
export const BOX = BOXES.builtIn(3);

const CAST = ["tech", "war", "aristocrat", "media", "property"];

function names(list: string = ""): string[] {
  return list.split(", ").filter(Boolean);
}

export function cardNamed(name: string): Card {
  return required(
    Object.keys(BOX.cards)
      .map(Number)
      .find((id) => cardName(BOX, id) === name),
    name,
  );
}

export function assetNamed(name: string): Asset {
  return required(
    Object.keys(BOX.assetNames)
      .map(Number)
      .find((id) => assetName(BOX, id) === name),
    name,
  );
}

/** A position with seat 0 on turn. Every card that is not named is in the deck. */
export function layOut(layout: Layout): State {
  const {
    players = [],
    seats = Math.max(3, players.length),
    markets = {},
    invested,
    stock = {},
    top,
    deck,
    discard,
    ...rest
  } = layout;
  const { level = 1 } = rest;
  let pool = [...BOX.ordinaryCards, ...(level > 1 ? BOX.crisisCards : [])];
  const take = (cards: Card[]): Card[] => {
    pool = required(without(pool, cards), `enough of ${cardNames(BOX, cards)}`);
    return cards;
  };
  const deal = (list?: string): Card[] => take(names(list).map(cardNamed));
  const box = rest.box ?? BOXES.builtIn(rest.edition ?? BOX.edition);
  const base = setup(box, {}, CAST.slice(0, seats), quickRandom(1)).state;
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
  const named = CATEGORIES.map(({ name }) => deal(markets[name]));
  const first = deal(top);
  const discarded = deal(discard);
  const filler = (): Card[] => {
    const neutral = pool.filter((card) =>
      ["diamonds", "dishes", "locks"].includes(suitOf(card) ?? ""),
    );
    return take(
      neutral
        .sort((a, b) => cardFacts(BOX, a).score - cardFacts(BOX, b).score)
        .slice(0, 2),
    );
  };
  const stalls = CATEGORIES.map(({ name }, category): Market => {
    const unowned = required(BOX.markets[category], "Market").assets.filter(
      (id) => !seated.some(({ assets }) => assets.includes(id)),
    );
    const assets = unowned.slice(0, stock[name] ?? 3);
    const [faceUp = null, ...hidden] =
      name in markets || assets.length === 0
        ? (named[category] ?? [])
        : filler();
    const faceDown = hidden.map((card) => ({
      card,
      investor: cardName(BOX, card) === invested ? 0 : null,
    }));
    return { assets, faceUp, faceDown };
  });
  const cards = [...first, ...pool.filter((card) => !isCrisis(card))];
  const aside = cards.splice(
    first.length,
    rest.cheating && !box.cheating.palmsFromDeck ? seats : 0,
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
