import { featuresFor } from "../../../src/app/features.ts";
import { GAMES } from "../../../src/games/index.ts";
import { guillotines, lobby, longGame, seats } from "./at-table.ts";
import {
  event,
  farewells,
  learning,
  lists,
  lookingBack,
  seasons,
  settings,
} from "./on-server.ts";

/** Between them, these use every command and control. They must run in this order. */
export const PARTS = {
  lists,
  lookingBack,
  learning,
  settings,
  lobby,
  guillotines,
  longGame,
  seats,
  event,
  farewells,
  seasons,
};

/** The commands, their suggestions and the controls that the bot has, and that are not among these names. */
export function untimed(names: ReadonlySet<string>): string[] {
  const { commands, controls } = featuresFor(GAMES);
  return [
    ...commands.map(({ path }) => `/${path}`),
    ...commands.flatMap(({ path, suggest }) =>
      suggest ? `/${path} suggestions` : [],
    ),
    ...controls.map(({ action }) => `Control ${action}`),
  ].filter((name) => !names.has(name));
}
