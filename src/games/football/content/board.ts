import { required } from "../../../engine/result.ts";
import type { Kind, Position } from "./cards.ts";

type PlainSquare =
  | "whistle"
  | "champions"
  | "freeTransfer"
  | "yellowCard"
  | "redCard"
  | "injured"
  | "postponed"
  | "transferDeal"
  | "sponsorPayout"
  | "transferWindow"
  | "signFromRival"
  | "managerFired"
  | "loanComplete"
  | "relegation";

export type Square = { readonly name: string } & (
  | {
      readonly kind: "sign";
      readonly position: Position;
      readonly count: number;
    }
  | { readonly kind: "signAny"; readonly count: number }
  | { readonly kind: "buy"; readonly pile: Exclude<Kind, Position> }
  | { readonly kind: PlainSquare }
);

function sign(position: Position, count: number): Square {
  const title = position.charAt(0).toUpperCase() + position.slice(1);
  return {
    kind: "sign",
    position,
    count,
    name: `Sign ${count} ${title}${count === 1 ? "" : "s"}`,
  };
}

function signAny(count: number): Square {
  return { kind: "signAny", count, name: `Sign Any ${count}` };
}

const HIRE_MANAGER: Square = {
  kind: "buy",
  pile: "manager",
  name: "Hire Manager",
};
const CHAMPIONS: Square = { kind: "champions", name: "League Champions" };
const SPONSOR_PAYOUT: Square = {
  kind: "sponsorPayout",
  name: "Sponsor Payout",
};

/** Clockwise. House rule: the rulebook names the squares but does not show the board. */
export const BOARD: readonly Square[] = [
  { kind: "whistle", name: "Starting Whistle" },
  sign("defender", 2),
  { kind: "buy", pile: "sponsor", name: "Sponsorship Deal" },
  sign("midfielder", 2),
  { kind: "yellowCard", name: "Yellow Card" },
  sign("goalkeeper", 1),
  HIRE_MANAGER,
  sign("forward", 2),
  { kind: "transferDeal", name: "Transfer Deal" },
  signAny(2),

  CHAMPIONS,
  sign("midfielder", 3),
  { kind: "buy", pile: "club", name: "Buy Club" },
  sign("defender", 3),
  { kind: "injured", name: "Player Injured" },
  signAny(3),
  SPONSOR_PAYOUT,
  sign("forward", 1),
  { kind: "transferWindow", name: "Transfer Window" },
  HIRE_MANAGER,

  { kind: "freeTransfer", name: "Free Transfer" },
  sign("defender", 2),
  { kind: "buy", pile: "stadium", name: "Buy Stadium" },
  sign("midfielder", 2),
  { kind: "managerFired", name: "Manager Fired" },
  sign("goalkeeper", 1),
  { kind: "loanComplete", name: "Loan Complete" },
  sign("forward", 2),
  { kind: "postponed", name: "Match Postponed" },
  signAny(2),

  CHAMPIONS,
  sign("defender", 3),
  { kind: "signFromRival", name: "Sign From Any Rival" },
  sign("midfielder", 3),
  { kind: "redCard", name: "Red Card" },
  signAny(3),
  SPONSOR_PAYOUT,
  HIRE_MANAGER,
  { kind: "relegation", name: "Relegation" },
  signAny(1),
];

export function squareAt(index: number): Square {
  return required(BOARD[index], "square");
}
