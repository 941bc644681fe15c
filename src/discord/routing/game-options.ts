import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
} from "discord.js";
import type { Game } from "../../engine/game.ts";
import type { OptionForm } from "../../engine/options.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import { choiceOption, yesNoOption } from "./command-options.ts";

// The options of the commands that set a game up.

function optionFor({
  name,
  description,
  values,
}: OptionForm): APIApplicationCommandBasicOption {
  const choices = values.flatMap(({ value, label }) =>
    typeof value === "number" ? { name: label, value } : [],
  );
  return choices.length > 0
    ? { type: ApplicationCommandOptionType.Integer, name, description, choices }
    : yesNoOption(name, description);
}

export function gameOption(
  games: readonly Game[],
  required: boolean,
): APIApplicationCommandBasicOption {
  return choiceOption(
    "game",
    "Which game",
    games.map(({ id, name }) => ({ name, value: id })),
    required,
  );
}

/** Every game's own, each once. */
export function rulesOptions(
  games: readonly Game[],
): APIApplicationCommandBasicOption[] {
  const forms = new Map(
    games
      .flatMap(({ lobby }) => lobby.options)
      .map((form) => [form.name, form]),
  );
  return [...forms.values()].map(optionFor);
}

export function gameWithId(games: readonly Game[], id: string): Result<Game> {
  const game = games.find((known) => known.id === id);
  return game
    ? ok(game)
    : refuse(`The games here are ${listOf(games.map(({ name }) => name))}.`);
}
