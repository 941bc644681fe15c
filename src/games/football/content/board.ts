import { countOf } from "../../../engine/text.ts";
import type { Kind, Position } from "./cards.ts";
import { POSITIONS } from "./cards.ts";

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

export const LONGEST_BOARD = 48;

function sign(position: Position, count: number): Square {
  const title = position.charAt(0).toUpperCase() + position.slice(1);
  return {
    kind: "sign",
    position,
    count,
    name: `Sign ${countOf(count, title)}`,
  };
}

/** Every square that a board can have. */
export const SQUARES: readonly Square[] = [
  { kind: "champions", name: "League Champions" },
  { kind: "whistle", name: "Starting Whistle" },
  { kind: "buy", pile: "sponsor", name: "Sponsorship Deal" },
  { kind: "yellowCard", name: "Yellow Card" },
  { kind: "transferDeal", name: "Transfer Deal" },
  { kind: "buy", pile: "club", name: "Buy Club" },
  { kind: "injured", name: "Player Injured" },
  { kind: "transferWindow", name: "Transfer Window" },
  { kind: "freeTransfer", name: "Free Transfer" },
  { kind: "buy", pile: "stadium", name: "Buy Stadium" },
  { kind: "managerFired", name: "Manager Fired" },
  { kind: "loanComplete", name: "Loan Complete" },
  { kind: "postponed", name: "Match Postponed" },
  { kind: "signFromRival", name: "Sign From Any Rival" },
  { kind: "redCard", name: "Red Card" },
  { kind: "relegation", name: "Relegation" },
  { kind: "buy", pile: "manager", name: "Hire Manager" },
  { kind: "sponsorPayout", name: "Sponsor Payout" },
  ...[1, 2, 3].flatMap((count): Square[] => [
    ...POSITIONS.map((position) => sign(position, count)),
    { kind: "signAny", count, name: `Sign Any ${count}` },
  ]),
];
