import { MILLION } from "../money.ts";
import { payBank } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import { changeOwner, type Play } from "./play.ts";
import { endTurn } from "./turns.ts";

const FINE = 5 * MILLION;

/** Missed turns do not add up. */
export function suspend(play: Play): void {
  const seat = play.state.mover;
  changeOwner(play, seat, { missesTurn: true });
  play.events.push({ type: "suspended", seat });
}

/** House rule: whoever cannot pay must sell, and with nothing loose left pays what they have. */
export function collectFine(play: Play, owed: number): boolean {
  const seat = play.state.mover;
  const { cash, loose } = ownerAt(play.state, seat);
  if (cash < owed && loose.length > 0) return false;
  const amount = Math.min(cash, owed);
  payBank(play, seat, amount, "fines");
  play.events.push({ type: "fined", seat, amount, owed });
  endTurn(play);
  return true;
}

export function fine(play: Play): void {
  if (collectFine(play, FINE)) return;
  play.state.phase = { kind: "fine", amount: FINE };
  play.events.push({
    type: "shortOfFine",
    seat: play.state.mover,
    amount: FINE,
  });
}
