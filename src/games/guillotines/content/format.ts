import { z } from "zod";
import {
  type Conflict,
  checking,
  countField,
  eachOf,
  listField,
  nameField,
  type Path,
  quoted,
  repeatsAmong,
  switchField,
  wordField,
} from "../../../engine/box-fields.ts";
import {
  ALL_CATEGORIES,
  CATEGORY_IDS,
  categoryName,
  MOST_ASSETS,
} from "./assets.ts";
import { ASSETS_TO_WIN, BILLIONAIRE_IDS, mostNeeded } from "./billionaires.ts";
import { HIGHEST_SCORE, MOST_CRISES, SPECIAL_IDS, SUITS } from "./cards.ts";
import { ROLE_IDS } from "./roles.ts";

// Owners' boxes are stored in this format, so a field added here needs a default.

const SEATS = [2, 3, 4, 5] as const;

/** Enough to deal the dearest Markets, fill five hands and set five cards aside. */
const FEWEST_CARDS = 35;

const markets = eachOf(
  CATEGORY_IDS,
  z.object({
    onSale: countField(1, 5),
    assets: listField(nameField, 1, MOST_ASSETS),
  }),
).check(
  checking(
    (all) =>
      repeatsAmong(
        CATEGORY_IDS.flatMap((id) =>
          all[id].assets.map((name, index): [Path, string] => [
            [id, "assets", index],
            name,
          ]),
        ),
      ),
    "early",
  ),
);

const billionaires = eachOf(
  BILLIONAIRE_IDS,
  z.object({
    name: nameField,
    suit: wordField("a suit", SUITS),
    needs: listField(
      wordField("a category", ALL_CATEGORIES, categoryName),
      ASSETS_TO_WIN,
      ASSETS_TO_WIN,
    ),
  }),
).check(
  checking(
    (all) =>
      (["name", "suit"] as const).flatMap((key) =>
        repeatsAmong(BILLIONAIRE_IDS.map((id) => [[id, key], all[id][key]])),
      ),
    "early",
  ),
);

const crises = listField(
  z.object({ name: nameField, rebels: countField(1, 5) }),
  4,
  MOST_CRISES,
).check(
  checking(
    (all) =>
      repeatsAmong(all.map(({ name }, index) => [[index, "name"], name])),
    "early",
  ),
);

const start = {
  assets: eachOf(SEATS, countField(0, 3)).describe(
    "Each player's starting Assets, of the category that they need most, by number of players.",
  ),
  rebels: eachOf(SEATS, countField(0, 6)).describe(
    "The Rebels already gathered when Crises come into the game. Ours.",
  ),
};

const fields = z.object({
  markets: markets.describe(
    "List each Market's Assets, its Bunker Asset first. Three on sale is published; most of the names are ours.",
  ),
  billionaires: billionaires.describe(
    "The names are published, and so are the suits of tech and war. The other suits and all the needs are ours.",
  ),
  resources: eachOf(
    SUITS,
    listField(countField(1, HIGHEST_SCORE), 1, 30),
  ).describe(
    "The score of every card in each suit. That there are 45, from 1 to 3, is published; the mix is ours.",
  ),
  specials: eachOf(
    SPECIAL_IDS,
    z.object({ copies: countField(0, 6), score: countField(1, HIGHEST_SCORE) }),
  ).describe(
    "That there are four, and Game the Market's score, are published; the rest is ours. 0 copies leaves one out.",
  ),
  crises: crises.describe(
    "Each is a name and its Rebels. That there are twelve, and Killer Robots, are published; the rest are ours.",
  ),
  roles: eachOf(ROLE_IDS, countField(0, 3))
    .extend({ celebrity: countField(0, 1) })
    .describe(
      "How many of each Role, where 0 leaves it out. The first six are published; the last three, used at level 4, are ours.",
    ),
  full: z
    .object(start)
    .describe("How a full game begins. Its Assets are published."),
  quick: z
    .object({
      ...start,
      lastRound: eachOf(SEATS, countField(1, 9)).describe(
        "The Round after which the richest wins.",
      ),
    })
    .describe("How a quick game begins and ends. All of it is ours."),
  rules: z
    .object({
      taxAtFaceValue: switchField.describe(
        "Tax Tyranny scores cards at face value, and not under the Subsidy that it has just ended.",
      ),
      crisisInTax: switchField.describe(
        "A Crisis may be thrown in with the cards that pay the tax.",
      ),
      newRoleIsOptional: switchField.describe(
        "Whoever sets New Role may keep the Role that they have.",
      ),
      auditsOwnAssets: switchField.describe(
        "The Audit card may name an Asset of its player's own.",
      ),
      draftsTogether: switchField.describe(
        "As many draft at once as the Role deck can serve in full, and not one by one.",
      ),
      oneHoldARound: switchField.describe(
        "Each player may hold a Bribe for talks only once a Round.",
      ),
      stakesInAdvance: switchField.describe(
        "Whoever fills an envelope may say at once whether it is to be raised.",
      ),
    })
    .describe("Our readings of the published rules."),
  cheating: z
    .object({
      palmsFromDeck: switchField.describe(
        "A palm takes the top card of a roughly counted deck, and not a card that was set aside.",
      ),
      cheatFidgets: countField(0, 6).describe(
        "How many times in six a player fidgets, with a card up their sleeve and without.",
      ),
      honestFidgets: countField(0, 6),
      missTurns: switchField.describe(
        "Whoever loses an accusation and owns no Asset misses a turn, so anybody may accuse.",
      ),
      winsWait: switchField.describe("A win waits for accusations."),
      lastSleeveStays: switchField.describe(
        "Whoever has a Round's last turn keeps their sleeve and their fidgets, so that they can still be accused.",
      ),
    })
    .describe("For tables that allow cheating. All of it is ours."),
});

export type Contents = z.infer<typeof fields>;

function marketConflicts({
  markets,
  billionaires,
  full,
  quick,
}: Contents): Conflict[] {
  const sheets = BILLIONAIRE_IDS.map((id) => ({ id, ...billionaires[id] }));
  return CATEGORY_IDS.flatMap((id, category) => {
    const { onSale, assets } = markets[id];
    const name = categoryName(category);
    const conflicts = sheets
      .filter(
        ({ needs }) =>
          needs.filter((need) => need === category).length > onSale,
      )
      .map(
        (sheet): Conflict => [
          ["billionaires", sheet.id, "needs"],
          `${quoted(sheet.name)} could never win: they need more ${name} than the ${onSale} on sale.`,
          ["markets", id, "onSale"],
        ],
      );
    const starters = sheets.filter(
      ({ needs }) => mostNeeded(needs) === category,
    ).length;
    const dealt = Math.max(
      ...SEATS.map(
        (seats) =>
          Math.min(seats, starters) *
          Math.max(full.assets[seats], quick.assets[seats]),
      ),
    );
    if (assets.length < onSale + dealt)
      conflicts.push([
        ["markets", id, "assets"],
        `${name} would run out. It has ${assets.length} Assets, but puts ${onSale} on sale, and players may start with ${dealt} in a full or a quick game.`,
        ["markets", id, "onSale"],
        ["full", "assets"],
        ["quick", "assets"],
        ["billionaires"],
      ]);
    return conflicts;
  });
}

function deckConflicts({ resources, specials }: Contents): Conflict[] {
  const cards = Object.values(specials).reduce(
    (count, { copies }) => count + copies,
    Object.values(resources).flat().length,
  );
  return cards < FEWEST_CARDS
    ? [
        [
          ["resources"],
          `The deck would run out of cards. It has ${cards} Resources and Specials, and needs ${FEWEST_CARDS}.`,
          ["specials"],
        ],
      ]
    : [];
}

export const format = fields.check(
  checking((contents) => [
    ...marketConflicts(contents),
    ...deckConflicts(contents),
  ]),
);
