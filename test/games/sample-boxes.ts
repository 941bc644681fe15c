import type { Game } from "../../src/engine/game.ts";
import {
  pickOne,
  quickRandom,
  type Random,
  shuffled,
} from "../../src/engine/random.ts";
import { plainText } from "../../src/engine/text.ts";
import { SQUARES } from "../../src/games/football/content/board.ts";
import { LINE_UP } from "../../src/games/football/content/cards.ts";
import { CATEGORY_IDS } from "../../src/games/guillotines/content/assets.ts";
import { BILLIONAIRE_IDS } from "../../src/games/guillotines/content/billionaires.ts";
import {
  SPECIAL_IDS,
  SUITS,
} from "../../src/games/guillotines/content/cards.ts";
import { ROLE_IDS } from "../../src/games/guillotines/content/roles.ts";
import { GAMES } from "../../src/games/index.ts";
import { readBoxFile } from "../../src/tables/boxes/box-file.ts";

// Boxes are written here as JSON, which is YAML too, and go through the reader as an owner's would.

/** The game with the box in this file. It throws with the file's mistakes. */
export function withBox(file: string | object): Game {
  const text = typeof file === "string" ? file : JSON.stringify(file);
  const read = readBoxFile(Buffer.from(text), GAMES);
  if (!read.ok) throw new Error(plainText(read.mistakes.join("\n"), []));
  return read.value;
}

const each = <T>(
  keys: readonly (string | number)[],
  make: (index: number) => T,
) => Object.fromEntries(keys.map((key, index) => [key, make(index)]));

const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** Names as awkward as any can be. The first is as long as any may be. */
const STEMS = [
  "WWWWWWWW WWWWWWWWWWW",
  "@everyone **Zq**",
  "{Zq} `Zq`",
  "Zq, [a](b) ||c||",
  "Żółw 名前 Zq",
  "/play Zq_",
  "Zq",
];

function dealer(random: Random) {
  let named = 0;
  return {
    between: (least: number, most: number) =>
      least + random.below(most - least + 1),
    name: () =>
      `${STEMS[named % STEMS.length]} ${String(named++).padStart(3, "0")}`,
    coin: () => random.below(2) === 0,
  };
}

const SEATS = [2, 3, 4, 5];

function guillotinesFile(random: Random) {
  const { between, name, coin } = dealer(random);
  const suits = shuffled(SUITS, random);
  const start = () => ({
    assets: each(SEATS, () => between(0, 2)),
    rebels: each(SEATS, () => between(0, 6)),
  });
  const switches = (keys: string) => each(keys.split(" "), coin);
  return {
    name: "Lucky dip",
    game: "guillotines",
    markets: each(CATEGORY_IDS, () => ({
      onSale: between(2, 5),
      assets: times(between(7, 10), name),
    })),
    billionaires: each(BILLIONAIRE_IDS, (index) => ({
      name: name(),
      suit: suits[index],
      needs: times(5, () => pickOne(CATEGORY_IDS, random)),
    })),
    resources: each(SUITS, () => times(between(5, 20), () => between(1, 9))),
    specials: each(SPECIAL_IDS, () => ({
      copies: between(0, 4),
      score: between(1, 9),
    })),
    crises: times(between(4, 24), () => ({
      name: name(),
      rebels: between(1, 5),
    })),
    roles: { ...each(ROLE_IDS, () => between(0, 3)), celebrity: between(0, 1) },
    full: start(),
    quick: { ...start(), lastRound: each(SEATS, () => between(1, 4)) },
    rules: switches(
      "taxAtFaceValue crisisInTax newRoleIsOptional auditsOwnAssets draftsTogether oneHoldARound stakesInAdvance",
    ),
    cheating: {
      ...switches("palmsFromDeck missTurns winsWait lastSleeveStays"),
      cheatFidgets: between(0, 6),
      honestFidgets: between(0, 2),
    },
  };
}

function footballFile(random: Random) {
  const { between, name, coin } = dealer(random);
  const money = (least: number, most: number) =>
    `£${between(least * 10, most * 10) / 10}m`;
  const colour = () => between(0x100000, 0xffffff).toString(16);
  const clubs = times(between(1, 12), (index) => ({
    name: name(),
    code: `ZA${index.toString(16)}`,
    shirt: colour(),
    trim: colour(),
  }));
  const spaces = SQUARES.filter(({ kind }) => kind !== "whistle");
  return {
    name: "Lucky dip",
    game: "football",
    startingCash: money(100, 400),
    prices: each(["manager", "club", "stadium", "sponsor"], () => money(1, 30)),
    fines: each(["redCard", "injured", "postponed"], () => money(0, 20)),
    transferDeal: money(0, 40),
    laps: between(3, 12),
    quickLaps: between(2, 4),
    rules: { everybodyFinishes: coin(), dealsWaitForSquares: coin() },
    board: [
      "Starting Whistle",
      ...times(between(19, 47), () => pickOne(spaces, random).name),
    ],
    clubs,
    cards: Object.entries({ ...LINE_UP, club: 0, stadium: 0 }).flatMap(
      ([position, size]) =>
        times(6 * size + between(0, 20), () => ({
          name: name(),
          position,
          club: pickOne(clubs, random).name,
          ...((position !== "manager" || coin()) && { value: money(0.1, 20) }),
        })),
    ),
    sponsors: times(between(0, 20), () => ({
      name: name(),
      payout: money(1, 25),
    })),
  };
}

/** The file of a valid box with everything drawn by lot, and none of our names. */
export function randomBoxFile(gameId: string, seed: number) {
  const random = quickRandom(seed);
  for (let tries = 0; tries < 200; tries++) {
    const file = (gameId === "football" ? footballFile : guillotinesFile)(
      random,
    );
    if (readBoxFile(Buffer.from(JSON.stringify(file)), GAMES).ok) return file;
  }
  throw new Error(`Seed ${seed} gives no valid box`);
}

/** Every name in a game's built-in box that an owner can change. */
export function builtInNames({ box }: Game): string[] {
  const namesIn = (value: unknown, key: string): string[] => {
    if (typeof value === "string")
      return key === "name" || key === "assets" ? [value] : [];
    if (Array.isArray(value))
      return key === "board" ? [] : value.flatMap((item) => namesIn(item, key));
    return Object.entries(Object(value)).flatMap(([inner, field]) =>
      namesIn(field, inner),
    );
  };
  return namesIn(box.contents, "");
}
