import { tableRandom } from "../../engine/random.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { stoppedTurnClock } from "../model/clocks.ts";
import { pauseReason } from "../model/pause.ts";
import { gameInPlay, playerIn } from "../model/seats.ts";
import type { GameInPlay, RecentMove, Table } from "../model/table.ts";
import { openOffer } from "./offers.ts";
import { reopenVerdicts } from "./verdicts.ts";

const MOST_REMEMBERED = 50;

/** Call before the move is put into `play`. */
export function rememberMove(play: GameInPlay, move: RecentMove): void {
  if (
    move.secret &&
    play.recent &&
    play.recent.moves.length < MOST_REMEMBERED
  ) {
    play.recent.moves.push(move);
  } else {
    play.recent = move.undoId
      ? { state: play.state, drawn: play.drawn, moves: [move] }
      : null;
  }
}

/** The id by which the seat can undo its last move, if it can. */
export function undoIdFor(table: Table, seat: Seat): string | null {
  if (table.status !== "playing") return null;
  return (
    table.play?.recent?.moves.findLast((move) => move.seat === seat)?.undoId ??
    null
  );
}

/** Goes back to before the recent moves, and makes all of them again but the one undone. */
export function undo(
  change: Change,
  seat: Seat,
  undoId: string | null,
): Result<null> {
  const { table, game } = change;
  const play = gameInPlay(table);
  const { recent } = play;
  if (table.pause) return refuse(pauseReason(table.pause));
  const undone = recent?.moves.findLast((move) => move.seat === seat);
  if (!recent || !undone?.undoId || undone.undoId !== undoId) {
    return refuse(
      "Too late to undo. Only your last move can be taken back, if it showed nobody anything new and nobody has moved since.",
    );
  }

  const dropped = [undone];
  const random = tableRandom(table.seed, recent.drawn);
  play.state = game.rules.stateSchema.parse(recent.state);
  for (const other of recent.moves.filter((move) => move !== undone)) {
    const again = game.rules.apply(
      play.state,
      other.seat,
      game.rules.moveSchema.parse(other.move),
      random,
    );
    if (again.ok) {
      play.state = again.value.state;
    } else {
      // A game should not call such a move undoable. If one does, refusing the undo would tell the
      // undoer that there had been a secret move.
      dropped.push(other);
      change.emit({ type: "secretMoveDropped", seat: other.seat });
    }
  }
  play.drawn = random.drawn;
  recent.moves = recent.moves.filter((move) => !dropped.includes(move));
  change.entries.push({
    kind: "undo",
    number: change.emit({ type: "movesCancelled" }),
    entries: dropped.map(({ entry }) => entry),
  });
  change.emit({ type: "moveUndone", seat, secret: undone.secret });
  for (const deal of undone.lapsed) openOffer(change, deal);
  reopenVerdicts(table, undone.entry);
  const player = playerIn(table, seat);
  player.asked = player.asked.filter(({ id }) => id !== undoId);
  if (!undone.secret) {
    play.position++;
    player.undoneWait = stoppedTurnClock(table, player, change.now);
    player.wait = undone.wait ?? player.wait;
  }
  return done;
}
