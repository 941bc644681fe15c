import { type AnyBox, boxesOf } from "../../../engine/box.ts";
import { required } from "../../../engine/result.ts";
import { sumOf } from "../../../engine/sum.ts";
import { nameFromBox, type Text } from "../../../engine/text.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  assetAt,
  CATEGORY_IDS,
  type Category,
} from "./assets.ts";
import { type Billionaire, mostNeeded } from "./billionaires.ts";
import {
  AUDIT,
  type Card,
  FIRST_CRISIS,
  resourceCard,
  resourceName,
  SPECIAL_IDS,
  SPECIAL_NAMES,
  SUITS,
  type Suit,
} from "./cards.ts";
import { EDITIONS } from "./editions.ts";
import { type Contents, format } from "./format.ts";
import { GREEN_ROLES, ROLE_IDS, type Role } from "./roles.ts";

interface CardFacts {
  readonly name: Text;
  /** Before any doubling. A Crisis scores nothing; what it adds to a price is a penalty. */
  readonly score: number;
  /** None, unless it is a Crisis. */
  readonly rebels: number;
}

interface Sheet {
  readonly name: Text;
  readonly suit: Suit;
  /** By category: how many of its Assets are among their five. */
  readonly needs: readonly number[];
  /** The category of the Assets that they start with. */
  readonly needsMost: Category;
}

/** The contents, arranged for looking things up. */
interface Unpacked extends Pick<Contents, "rules" | "cheating"> {
  /** By category. */
  readonly markets: readonly {
    readonly onSale: number;
    readonly assets: readonly Asset[];
  }[];
  readonly assetNames: Readonly<Record<Asset, Text>>;
  readonly billionaires: Readonly<Record<Billionaire, Sheet>>;
  readonly cards: Readonly<Record<Card, CardFacts>>;
  /** Every copy of the Resources and Special Actions, which are in play at every level. */
  readonly ordinaryCards: readonly Card[];
  readonly crisisCards: readonly Card[];
  /** What a card from the deck scores, allowing for Crises, to the nearest 0.05. */
  readonly averageCard: number;
  /** Every copy. */
  readonly roles: readonly Role[];
}

export type Box = AnyBox<Contents> & Unpacked;

/** About how many, through a game. */
const CRISES_IN_DECK = 4;

type Copy = CardFacts & { readonly card: Card };

function ordinaryCopies({ resources, specials }: Contents): Copy[] {
  const resourceCopies = SUITS.flatMap((suit) =>
    resources[suit].map((score) => ({
      card: resourceCard(suit, score),
      name: resourceName(suit, score),
      score,
    })),
  );
  const specialCopies = SPECIAL_IDS.flatMap((id, index) => {
    const { copies, score } = specials[id];
    const copy = { card: AUDIT + index, name: SPECIAL_NAMES[id], score };
    return Array.from({ length: copies }, () => copy);
  });
  return [...resourceCopies, ...specialCopies].map((copy) => ({
    ...copy,
    rebels: 0,
  }));
}

function sheetOf({
  name,
  suit,
  needs,
}: Contents["billionaires"][Billionaire]): Sheet {
  return {
    name: nameFromBox(name),
    suit,
    needs: ALL_CATEGORIES.map(
      (category) => needs.filter((need) => need === category).length,
    ),
    needsMost: mostNeeded(needs),
  };
}

function unpack(contents: Contents): Unpacked {
  const { tech, aristocrat, media, war, property } = contents.billionaires;
  const markets = CATEGORY_IDS.map((id) => contents.markets[id]);
  const ordinary = ordinaryCopies(contents);
  const crises = contents.crises.map(({ name, rebels }, index) => ({
    card: FIRST_CRISIS + index,
    name: nameFromBox(name),
    score: 0,
    rebels,
  }));
  const points = sumOf(ordinary, ({ score }) => score);
  const average = points / (ordinary.length + CRISES_IN_DECK);
  return {
    rules: contents.rules,
    cheating: contents.cheating,
    markets: markets.map(({ onSale, assets }, category) => ({
      onSale,
      assets: assets.map((_, place) => assetAt(category, place)),
    })),
    assetNames: Object.fromEntries(
      markets.flatMap(({ assets }, category) =>
        assets.map((name, place) => [
          assetAt(category, place),
          nameFromBox(name),
        ]),
      ),
    ),
    billionaires: {
      tech: sheetOf(tech),
      aristocrat: sheetOf(aristocrat),
      media: sheetOf(media),
      war: sheetOf(war),
      property: sheetOf(property),
    },
    cards: Object.fromEntries(
      [...ordinary, ...crises].map(({ card, ...facts }) => [card, facts]),
    ),
    ordinaryCards: ordinary.map(({ card }) => card),
    averageCard: Math.round(average * 20) / 20,
    crisisCards: crises.map(({ card }) => card),
    roles: ROLE_IDS.flatMap((role) =>
      Array<Role>(contents.roles[role]).fill(role),
    ),
  };
}

export const BOXES = boxesOf(format, EDITIONS, unpack);

export function assetName(box: Box, asset: Asset): Text {
  return required(box.assetNames[asset], "Asset");
}

export function cardFacts(box: Box, card: Card): CardFacts {
  return required(box.cards[card], "card");
}

export function rolesAt(box: Box, level: number): readonly Role[] {
  if (level < 3) return [];
  return level === 3
    ? box.roles.filter((role) => !GREEN_ROLES.includes(role))
    : box.roles;
}

export interface Length {
  /** How many Assets each player starts with. */
  readonly assets: number;
  /** The Rebels already gathered when Crises come into the game. */
  readonly rebels: number;
  /** The Round after which the richest wins, if there is one. */
  readonly lastRound: number | null;
}

/** How a game of so many players begins and ends. */
export function lengthOf(
  table: { readonly box: Box; readonly quick: boolean },
  seats: number,
): Length {
  const { full, quick } = table.box.contents;
  const { assets, rebels } = table.quick ? quick : full;
  const of = (bySeats: Readonly<Record<number, number>>): number =>
    required(bySeats[seats], "number of players");
  return {
    assets: of(assets),
    rebels: of(rebels),
    lastRound: table.quick ? of(quick.lastRound) : null,
  };
}
