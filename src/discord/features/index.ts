import type { Game } from "../../engine/game.ts";
import type { Handlers } from "../feature.ts";
import { checkGamesAgree, checkOptionNames } from "../game-clashes.ts";
import { away } from "./away.ts";
import { backroom } from "./backroom.ts";
import { dealForms } from "./deal-form.ts";
import { deals } from "./deals.ts";
import { events } from "./events.ts";
import { forgetMe } from "./forget-me.ts";
import { help } from "./help.ts";
import { history } from "./history.ts";
import { leaderboard } from "./leaderboard.ts";
import { leaving } from "./leaving.ts";
import { lobby } from "./lobby.ts";
import { lobbyOptions } from "./lobby-options.ts";
import { lookUps } from "./look-ups.ts";
import { myGames } from "./my-games.ts";
import { newEvent } from "./new-event.ts";
import { newTable } from "./new-table.ts";
import { notes } from "./notes.ts";
import { orders } from "./orders.ts";
import { pausing } from "./pausing.ts";
import { play } from "./play.ts";
import { pledging } from "./pledging.ts";
import { queuedMove } from "./queued-move.ts";
import { releasedOffers } from "./released-offers.ts";
import { replacing } from "./replacing.ts";
import { replay } from "./replay.ts";
import { requests } from "./requests.ts";
import { rules } from "./rules.ts";
import { serverTables } from "./server-tables.ts";
import { settings } from "./settings.ts";
import { setup } from "./setup.ts";
import { stats } from "./stats.ts";
import { suggest } from "./suggest.ts";
import { timeQuestion } from "./time-question.ts";
import { tutorial } from "./tutorial.ts";
import { typedMoves } from "./typed-moves.ts";
import { undoing } from "./undoing.ts";

export function featuresFor(
  games: readonly Game[],
  privacyUrl?: string,
): Handlers {
  checkGamesAgree(games);
  const all = [
    newTable(games),
    lobby,
    lobbyOptions,
    leaving,
    pausing,
    requests,
    replacing,
    undoing,
    typedMoves(games),
    play,
    lookUps,
    rules,
    suggest,
    notes,
    help(privacyUrl),
    tutorial(games),
    orders,
    queuedMove,
    pledging,
    dealForms,
    releasedOffers,
    deals,
    backroom,
    myGames,
    serverTables,
    newEvent(games),
    events,
    away,
    settings,
    timeQuestion,
    setup,
    stats,
    leaderboard(games),
    history,
    replay,
    forgetMe,
  ].flat();
  const commands = all.filter((each) => "path" in each);
  checkOptionNames(commands);
  return { commands, controls: all.filter((each) => "action" in each) };
}
