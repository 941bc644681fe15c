import { SetupError } from "../config.ts";
import type { Game } from "../engine/game.ts";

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
