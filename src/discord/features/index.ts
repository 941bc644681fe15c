import type { Game } from "../../engine/game.ts";
import type { Feature } from "../feature.ts";
import { away } from "./away.ts";
import { backroom } from "./backroom.ts";
import { deals } from "./deals.ts";
import { forgetMe } from "./forget-me.ts";
import { help } from "./help.ts";
import { hosting } from "./hosting.ts";
import { lobby } from "./lobby.ts";
import { lookUps } from "./look-ups.ts";
import { myGames } from "./my-games.ts";
import { newTable } from "./new-table.ts";
import { orders } from "./orders.ts";
import { play } from "./play.ts";
import { rules } from "./rules.ts";
import { settings } from "./settings.ts";
import { setup } from "./setup.ts";
import { stats } from "./stats.ts";
import { tableLife } from "./table-life.ts";
import { timeQuestion } from "./time-question.ts";
import { typedMoves } from "./typed-moves.ts";

export function featuresFor(games: readonly Game[]): Feature[] {
  return [
    newTable(games),
    lobby,
    hosting,
    tableLife,
    typedMoves(games),
    play,
    lookUps,
    rules,
    help,
    orders,
    deals,
    backroom,
    myGames,
    away,
    settings,
    timeQuestion,
    setup,
    stats,
    forgetMe,
  ];
}
