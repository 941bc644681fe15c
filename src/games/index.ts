import type { Game } from "../engine/game.ts";
import { football } from "./football/index.ts";
import { guillotines } from "./guillotines/index.ts";

export const GAMES: readonly Game[] = [guillotines, football];
