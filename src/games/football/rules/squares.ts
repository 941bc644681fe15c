import { squareAt } from "../content/box.ts";
import type { Phase } from "../state.ts";
import { collect, payBank } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import { sponsorPayout } from "./payouts.ts";
import { draw } from "./piles.ts";
import type { Play } from "./play.ts";
import { changeOwner } from "./play.ts";
import { putOnOffer } from "./signing.ts";
import { awardCup, relegate } from "./teams.ts";
import { emptyBin } from "./transfers.ts";
import { endTurn, endTurnIdle } from "./turns.ts";

function payTransferDeal(play: Play): void {
  const seat = play.state.mover;
  const amount = play.state.box.contents.transferDeal;
  collect(play, seat, amount, "transferDeals");
  play.events.push({ type: "transferDeal", seat, amount });
  endTurn(play);
}

function paySponsors(play: Play): boolean {
  const seat = play.state.mover;
  const amount = sponsorPayout(play.state.box, ownerAt(play.state, seat));
  if (amount === 0) return false;
  collect(play, seat, amount, "sponsorPayouts");
  play.events.push({ type: "sponsorsPaid", seat, amount });
  return true;
}

function ask(play: Play, phase: Phase): void {
  play.state.phase = phase;
}

function endTurnAfter(play: Play, carriedOut: boolean): void {
  if (carriedOut) endTurn(play);
  else endTurnIdle(play);
}

/** Missed turns do not add up. */
function suspend(play: Play): void {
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

function fine(play: Play, amount: number): void {
  if (collectFine(play, amount)) return;
  play.state.phase = { kind: "fine", amount };
  play.events.push({
    type: "shortOfFine",
    seat: play.state.mover,
    amount,
  });
}

/** Carries out the mover's square, or asks its question. `reviewPending` drops one that has no answer. */
export function land(play: Play): void {
  const seat = play.state.mover;
  const square = squareAt(play.state.box, ownerAt(play.state, seat).square);
  switch (square.kind) {
    case "whistle":
      endTurn(play);
      break;
    case "sign":
      putOnOffer(play, draw(play, square.position, square.count));
      break;
    case "signAny":
      ask(play, { kind: "scout", count: square.count });
      break;
    case "buy":
      putOnOffer(play, draw(play, square.pile, 1));
      break;
    case "yellowCard":
      suspend(play);
      endTurn(play);
      break;
    case "redCard":
    case "injured":
      suspend(play);
      fine(play, play.state.box.contents.fines[square.kind]);
      break;
    case "postponed":
      fine(play, play.state.box.contents.fines[square.kind]);
      break;
    case "transferDeal":
      payTransferDeal(play);
      break;
    case "sponsorPayout":
      endTurnAfter(play, paySponsors(play));
      break;
    case "champions":
      endTurnAfter(play, awardCup(play, seat));
      break;
    case "relegation":
      endTurnAfter(play, relegate(play, seat));
      break;
    case "freeTransfer":
      endTurnAfter(play, emptyBin(play));
      break;
    case "transferWindow":
      ask(play, { kind: "swap" });
      break;
    case "signFromRival":
      ask(play, { kind: "poach" });
      break;
    case "managerFired":
      ask(play, { kind: "fire" });
      break;
    case "loanComplete":
      ask(play, { kind: "loan" });
      break;
  }
}
