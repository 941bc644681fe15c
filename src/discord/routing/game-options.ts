import {
  type APIApplicationCommandBasicOption as Definition,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import type { Game } from "../../engine/game.ts";
import {
  type OptionForm,
  type Options,
  optionsSchema,
} from "../../engine/options.ts";
import { ok, refuse, required } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import { matchesAll, wordsIn } from "../../engine/words.ts";
import { BUILT_IN } from "../../tables/boxes/box-file.ts";
import { readTurnTime } from "../../tables/model/durations.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { readName } from "../../tables/model/name.ts";
import { clip } from "../render/markdown.ts";
import { LABEL_LENGTH } from "../render/screen.ts";
import {
  type CommandOption,
  choiceOption,
  interpreted,
  searchOption,
  textOption,
} from "./command-options.ts";
import type { Command } from "./feature.ts";

// The options of the commands that set a game up.

export function gameOption(
  games: readonly Game[],
): CommandOption<Game | undefined> {
  const ids = choiceOption(
    "Which game",
    games.map(({ id, name }) => ({ name, value: id })),
    `The games here are ${listOf(games.map(({ name }) => name))}.`,
  );
  const withId = (id: string): Game | undefined =>
    games.find((game) => game.id === id);
  return interpreted(ids, (id) => ok(required(withId(id), "game")));
}

export function nameOption(
  description: string,
): CommandOption<string | undefined> {
  return interpreted(textOption(description, LIMITS.nameLength), readName);
}

/** Its value is in milliseconds, or `null` for no clock. */
export function turnTimeOption(
  description: string,
): CommandOption<number | null | undefined> {
  return interpreted(textOption(description), readTurnTime);
}

function eitherOf(words: readonly string[]): string {
  return clip([...new Set(words)].join(" / "), LABEL_LENGTH);
}

/** Games may have an option of the same name. It then offers all their choices, and each game refuses the others'. */
function definitionOf(name: string, forms: readonly OptionForm[]): Definition {
  const description = eitherOf(forms.map((form) => form.description));
  const values = forms.flatMap((form) => form.values);
  const labelsOf = (wanted: number): string[] =>
    values.flatMap(({ value, label }) => (value === wanted ? label : []));
  const choices = [...new Set(values.map(({ value }) => value))]
    .filter((value) => typeof value === "number")
    .map((value) => ({ name: eitherOf(labelsOf(value)), value }));
  return choices.length > 0
    ? { type: Type.Integer, name, description, choices }
    : { type: Type.Boolean, name, description };
}

/** Every game's own options. Its value holds those that were given. */
export function rulesOptions(games: readonly Game[]): CommandOption<Options> {
  const forms = games.flatMap(({ lobby }) => lobby.options);
  const names = [...new Set(forms.map(({ name }) => name))];
  const formsNamed = (name: string): OptionForm[] =>
    forms.filter((form) => form.name === name);
  return {
    definitions: () =>
      names.map((name) => definitionOf(name, formsNamed(name))),
    read(given) {
      const own = Object.entries(given).filter(([key]) => names.includes(key));
      const chosen = optionsSchema.safeParse(Object.fromEntries(own)).data;
      return chosen ? ok(chosen) : refuse("That is not one of the choices.");
    },
  };
}

export const boxOption = searchOption(
  "Which box to play with, if not this server's default",
);

/** The server's boxes. Beside a `game` option they are that game's, with its built-in one. */
export const suggestBoxes: NonNullable<Command["suggest"]> = async (
  { place, services },
  typed,
  { focused, given },
) => {
  const listed = await services.boxes.list(place.guildId ?? "");
  const own = listed
    .filter(({ game }) => game === (given.game ?? game))
    .map(({ name }) => name);
  return [...(focused === "box" ? [BUILT_IN] : []), ...own]
    .filter((name) => matchesAll(wordsIn(typed), name))
    .map((name) => ({ name, value: name }));
};
