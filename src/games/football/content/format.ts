import { z } from "zod";
import {
  type Conflict,
  checking,
  countField,
  eachOf,
  type Field,
  field,
  folded,
  listField,
  nameField,
  notOneOf,
  type Path,
  quoted,
  repeatsAmong,
  switchField,
  wordField,
} from "../../../engine/box-fields.ts";
import { ok, refuse } from "../../../engine/result.ts";
import { countOf } from "../../../engine/text.ts";
import { BID_STEP, MILLION, pounds, readAmount } from "../money.ts";
import { LONGEST_BOARD, SQUARES } from "./board.ts";
import {
  isPosition,
  KINDS,
  LINE_UP,
  LINE_UP_KINDS,
  MOST_CARDS,
  MOST_OWNERS,
  MOST_SPONSORS,
} from "./cards.ts";

// Owners' boxes are stored in this format, so a field added here needs a default.

export const FEWEST_LAPS = 3;
export const MOST_LAPS = 12;

/** Bids go in steps from a card's value, so every amount must be on a step. */
function moneyField(least: number, most: number): Field<number> {
  return field((typed) => {
    const amount = readAmount(typed);
    if (!amount.ok) return refuse(`${quoted(typed)}: ${amount.reason}`);
    return amount.value >= least &&
      amount.value <= most &&
      amount.value % BID_STEP === 0
      ? amount
      : refuse(
          `${quoted(typed)} must be from ${pounds(least)} to ${pounds(most)}, in steps of ${pounds(BID_STEP)}.`,
        );
  }, pounds);
}

const price = moneyField(BID_STEP, 200 * MILLION);
const payment = moneyField(0, 200 * MILLION);

const colour = field(
  (typed) =>
    /^#?[\da-f]{6}$/i.test(typed)
      ? ok(typed.toLowerCase().replace(/^#?/, "#"))
      : refuse(
          `${quoted(typed)} is not a colour. Give six hex digits, such as c62828.`,
        ),
  (hex) => hex.slice(1),
);

const code = field(
  (typed) =>
    /^[a-z\d]{2,3}$/i.test(typed)
      ? ok(typed.toUpperCase())
      : refuse(`${quoted(typed)} is not a club's code. Give three letters.`),
  String,
);

// Two dice must not be able to go all the way round, and the picture has room for no more.
const board = listField(
  wordField("a space", SQUARES, ({ name }) => name),
  20,
  LONGEST_BOARD,
).check(
  checking((squares) =>
    squares.flatMap(({ kind }, index): Conflict[] => {
      if ((kind === "whistle") === (index === 0)) return [];
      const why = "The first space, and no other, is the Starting Whistle.";
      return [[[index], why]];
    }),
  ),
);

const fields = z.object({
  startingCash: moneyField(MILLION, 2000 * MILLION).describe(
    "The cash, the prices, the fines and the Transfer Deal are published.",
  ),
  prices: eachOf(["manager", "club", "stadium", "sponsor"], price),
  fines: eachOf(["redCard", "injured", "postponed"], payment),
  transferDeal: payment,
  laps: countField(FEWEST_LAPS, MOST_LAPS).describe(
    "The laps of a full game, unless its host chooses, and of a quick one. Ours.",
  ),
  quickLaps: countField(2, MOST_LAPS),
  rules: z
    .object({
      everybodyFinishes: switchField.describe(
        "Everybody finishes the last lap. Otherwise the game ends with the circuit of turns in which somebody does.",
      ),
      dealsWaitForSquares: switchField.describe(
        "A deal waits while a space is about to take a card from somebody.",
      ),
    })
    .describe("Our readings of the published rules."),
  board: board.describe(
    "Clockwise. The kinds of space are published; their order and number are ours.",
  ),
  clubs: listField(
    z.object({ name: nameField, code, shirt: colour, trim: colour }),
    1,
    40,
  ).describe(
    "Each is a name, a code, and the colours of its shirt and trim. Ours.",
  ),
  cards: listField(
    z.object({
      name: nameField,
      position: wordField(
        "a position",
        KINDS.filter((kind) => kind !== "sponsor"),
      ),
      club: nameField,
      value: price.optional(),
    }),
    1,
    MOST_CARDS,
  ).describe(
    "Each is a name, a position, a club and a value. Without a value, a manager, club or stadium has its price above. Ours.",
  ),
  sponsors: listField(
    z.object({ name: nameField, payout: price, value: price.optional() }),
    0,
    MOST_SPONSORS,
  ).describe("Each is a name and what it pays. Ours."),
});

export type Contents = z.infer<typeof fields>;

function nameConflicts(contents: Contents): Conflict[] {
  const namesIn = (list: "clubs" | "cards" | "sponsors"): [Path, string][] =>
    contents[list].map(({ name }, index) => [[list, index, "name"], name]);
  const clubs = contents.clubs.map(({ name }) => name);
  const known = new Set(["", ...clubs.map(folded)]);
  return [
    ...repeatsAmong(namesIn("clubs")),
    ...repeatsAmong([...namesIn("cards"), ...namesIn("sponsors")]),
    ...contents.cards.flatMap(
      ({ club, position, value }, index): Conflict[] => {
        if (!known.has(folded(club))) {
          const why = notOneOf(club, "one of the clubs", clubs);
          return [[["cards", index, "club"], why, ["clubs"]]];
        }
        return isPosition(position) && value === undefined
          ? [[["cards", index], "A player needs a value."]]
          : [];
      },
    ),
  ];
}

function pileConflicts({ cards }: Contents): Conflict[] {
  return LINE_UP_KINDS.flatMap((kind): Conflict[] => {
    const count = cards.filter(({ position }) => position === kind).length;
    const needed = LINE_UP[kind] * MOST_OWNERS;
    const why = `The game would run out of cards. It has ${countOf(count, kind)}, and ${MOST_OWNERS} teams need ${needed}.`;
    return count < needed ? [[["cards"], why]] : [];
  });
}

export const format = fields.check(
  checking(pileConflicts),
  checking(nameConflicts, "early"),
);
