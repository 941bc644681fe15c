import type { Handlers } from "../discord/routing/feature.ts";
import type { Game } from "../engine/game.ts";
import { deals } from "../features/deals/answering.ts";
import { backroom } from "../features/deals/backroom.ts";
import { dealForms } from "../features/deals/offering.ts";
import { releasedOffers } from "../features/deals/released-offers.ts";
import { pledging } from "../features/deals/typed-offers.ts";
import { help } from "../features/help/help.ts";
import { history } from "../features/history/history.ts";
import { lookUps } from "../features/history/look-ups.ts";
import { replay } from "../features/history/replay.ts";
import { myGames } from "../features/lists/my-games.ts";
import { serverTables } from "../features/lists/server-tables.ts";
import { lobby } from "../features/lobby/lobby.ts";
import { newTable } from "../features/lobby/new-table.ts";
import { lobbyOptions } from "../features/lobby/options.ts";
import { setup } from "../features/moderation/setup.ts";
import { notes } from "../features/notes/notes.ts";
import { orders } from "../features/orders/orders.ts";
import { premoving } from "../features/orders/premove.ts";
import { pausing } from "../features/pace/pausing.ts";
import { requests } from "../features/pace/requests.ts";
import { play } from "../features/play/play.ts";
import { suggest } from "../features/play/suggest.ts";
import { typedMoves } from "../features/play/typed-moves.ts";
import { undoing } from "../features/play/undoing.ts";
import { forgetMe } from "../features/privacy/forget-me.ts";
import { rules } from "../features/rules/rules.ts";
import { away } from "../features/seats/away.ts";
import { leaving } from "../features/seats/leaving.ts";
import { replacing } from "../features/seats/replacing.ts";
import { settings } from "../features/settings/settings.ts";
import { timeQuestion } from "../features/settings/time-question.ts";
import { leaderboard } from "../features/stats/leaderboard.ts";
import { stats } from "../features/stats/stats.ts";
import { events } from "../features/tournaments/commands.ts";
import { newTournamentCommand } from "../features/tournaments/new-tournament.ts";
import { tutorial } from "../features/tutorial/tutorial.ts";
import { checkGamesAgree, checkOptionNames } from "./game-clashes.ts";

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
    premoving,
    pledging,
    dealForms,
    releasedOffers,
    deals,
    backroom,
    myGames,
    serverTables,
    newTournamentCommand(games),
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
