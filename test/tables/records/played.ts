import type { Game } from "../../../src/engine/game.ts";
import { defaultOptions, type Options } from "../../../src/engine/options.ts";
import { pickOne, quickRandom } from "../../../src/engine/random.ts";
import { randomWalk } from "../../../src/engine/walk.ts";
import { closeTable } from "../../../src/tables/actions/ending.ts";
import { seatComputers } from "../../../src/tables/actions/lobby.ts";
import { applyMove } from "../../../src/tables/actions/moves.ts";
import { startGame } from "../../../src/tables/actions/opening.ts";
import { undo, undoIdFor } from "../../../src/tables/actions/undo.ts";
import { Change } from "../../../src/tables/model/change.ts";
import { emptyLobby } from "../../../src/tables/model/lobby.ts";
import { viewOf } from "../../../src/tables/model/seats.ts";

interface Plan {
  readonly options?: Options;
  readonly seats?: number;
  readonly seed?: number;
  /** The game is ended early after this many moves. */
  readonly longest?: number;
}

/**
 * A game played at a table with no database, mostly by computers but with random moves, time-outs
 * and undos among theirs. The change's entries are the whole log.
 */
export function played(
  game: Game,
  { options, seats = 3, seed = 1, longest = 2000 }: Plan = {},
): Change {
  const venue = { guildId: "1", channelId: "2", mayAttachFiles: true };
  const table = emptyLobby(game, venue, null, 0, quickRandom(seed));
  table.seed = String(seed).padStart(64, "0");
  table.options = { ...defaultOptions(game.lobby.options), ...options };
  const change = new Change(table, game, 0);
  seatComputers(change, seats);
  startGame(change);

  const { rules } = game;
  const random = quickRandom(seed);
  const thinking = { strength: "normal", random, promises: [] } as const;
  for (let moves = 0; table.status === "playing" && moves < longest; moves++) {
    const open = table.players.flatMap((_, seat) => {
      const view = viewOf(change, seat);
      return rules
        .decisions(view)
        .map((decision) => ({ seat, view, decision }));
    });
    const awaited = open.filter(
      ({ decision }) => decision.urgency === "awaited",
    );
    const { seat, view, decision } = pickOne(
      random.below(6) === 0 ? open : awaited,
      random,
    );
    const whim = random.below(20);
    const choose = () => {
      if (decision.urgency !== "awaited" || whim < 2)
        return randomWalk(rules.steps(view, decision), random).end.result;
      if (whim === 2) return rules.fallback(view, decision);
      return game.computer.choose(view, decision, thinking);
    };
    applyMove(change, {
      seat,
      move: choose(),
      source: "player",
      decisionId: `${moves}`,
    });
    const undoer = random.below(seats);
    if (random.below(3) === 0 && undoIdFor(table, undoer))
      undo(change, undoer, undoIdFor(table, undoer));
  }
  if (table.status === "playing") closeTable(change, "vote");
  return change;
}
