import type { Handlers } from "../discord/routing/feature.ts";
import type { Game } from "../engine/game.ts";
import { SetupError } from "./config.ts";

/** All games share one set of commands, so what one claims of it must not change another's. */
export function checkGamesAgree(games: readonly Game[]): void {
  for (const [index, game] of games.entries()) {
    for (const other of games.slice(0, index)) {
      const both = `${other.name} and ${game.name} both`;
      for (const { name } of game.wording.shortcuts) {
        if (other.wording.shortcuts.some((taken) => taken.name === name))
          throw new SetupError(
            `${both} claim the command /${name}: rename one of them.`,
          );
      }
      for (const { name, default: value } of game.lobby.options) {
        const taken = other.lobby.options.find((form) => form.name === name);
        if (taken && typeof taken.default !== typeof value)
          throw new SetupError(
            `${both} have an option "${name}", one as a ${typeof taken.default} and one as a ${typeof value}: rename one of them.`,
          );
      }
    }
  }
}

function firstRepeat(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

export function checkFeaturesAgree({ commands, controls }: Handlers): void {
  const command = firstRepeat(commands.map(({ path }) => path));
  if (command)
    throw new SetupError(`/${command} is claimed twice: rename one of them.`);
  const action = firstRepeat(controls.map((control) => control.action));
  if (action)
    throw new SetupError(
      `Two controls have the id "${action}": rename one of them.`,
    );
  // Games add their options to commands that have some of their own.
  for (const { path, options } of commands) {
    const option = firstRepeat(options.map(({ name }) => name));
    if (option)
      throw new SetupError(
        `A game has an option "${option}", which /${path} has already: rename it.`,
      );
  }
}
