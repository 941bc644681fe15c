import type { Seat } from "../../../engine/seat.ts";
import type { Ledger } from "../state.ts";
import { ownerAt } from "./holdings.ts";
import { changeOwner, type Play } from "./play.ts";

type BankIncome = "purchases" | "fines";

function addCash(play: Play, seat: Seat, amount: number): void {
  changeOwner(play, seat, { cash: ownerAt(play.state, seat).cash + amount });
}

function record({ state }: Play, account: keyof Ledger, amount: number): void {
  const ledger = { ...state.ledger };
  ledger[account] += amount;
  state.ledger = ledger;
}

export function collect(
  play: Play,
  seat: Seat,
  amount: number,
  account: Exclude<keyof Ledger, BankIncome>,
): void {
  addCash(play, seat, amount);
  record(play, account, amount);
}

export function payBank(
  play: Play,
  seat: Seat,
  amount: number,
  account: BankIncome,
): void {
  addCash(play, seat, -amount);
  record(play, account, amount);
}

export function payRival(
  play: Play,
  from: Seat,
  to: Seat,
  amount: number,
): void {
  addCash(play, from, -amount);
  addCash(play, to, amount);
}
