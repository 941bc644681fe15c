import { countOf, type Text } from "../../../engine/text.ts";
import type { Square } from "../content/board.ts";

const PRICES = {
  manager: "You may hire the top manager for £10m.",
  club: "You may buy the top club for £10m.",
  stadium: "You may buy the top stadium for £20m.",
  sponsor: "You may pay the agent £10m for the top sponsor.",
} as const;

const EFFECTS = {
  whistle: "Each complete team pays out as you pass or land.",
  champions: "A team without a cup wins one, for 10% more a lap.",
  freeTransfer: "Take every card in the Free Transfer Bin.",
  yellowCard: "Miss a turn.",
  redCard: "Miss a turn and pay £5m.",
  injured: "Miss a turn and pay £5m.",
  postponed: "Pay £5m.",
  transferDeal: "Collect £15m.",
  sponsorPayout: "All your sponsors pay out.",
  transferWindow: "You must swap a loose player for a rival's.",
  signFromRival: "You may buy a rival's loose player.",
  managerFired: "A loose manager of yours goes to the Bin.",
  loanComplete: "Take a player from the board, free.",
  relegation: "Lose your newest complete team.",
} as const;

export function squareEffect(square: Square): Text {
  switch (square.kind) {
    case "sign":
      return `Draw ${countOf(square.count, square.position)} to buy or auction.`;
    case "signAny":
      return `Draw ${countOf(square.count, "player")} of any position to buy or auction.`;
    case "buy":
      return PRICES[square.pile];
    default:
      return EFFECTS[square.kind];
  }
}
