import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { totalOf } from "../rules/hand.ts";
import { isOnTurn } from "../rules/play.ts";
import { progress } from "../rules/standing.ts";
import { ownOf, selfOf } from "../view.ts";
import { worthOfCards } from "./cards.ts";
import type { Idea } from "./idea.ts";
import type { StyledView } from "./style.ts";

/** With so few cards left to draw, a palm is seldom seen twice before the reshuffle. */
const LATE_IN_ROUND = 12;
/** A bid below this is poor enough to risk a palm. */
const POOR_BID = 4;
/** One fidget is no evidence: the honest do it too. */
const TELLING_FIDGETS = 2;

/** A winner is always searched after a fidget, so it does not palm when it is about to win. */
export function palmIdeas(view: StyledView): Idea[] {
  const isTempted =
    isOnTurn(view, ownOf(view).seat) &&
    view.turn.drawn &&
    view.deckCount <= LATE_IN_ROUND &&
    totalOf(view, ownOf(view).hand) < POOR_BID &&
    progress(view.box, selfOf(view)) < ASSETS_TO_WIN - 1;
  return isTempted ? [{ move: { type: "palm" }, merit: 1 }] : [];
}

export function sleeveIdeas(view: StyledView): Idea[] {
  const { hand, sleeve } = ownOf(view);
  if (sleeve === null) return [];
  return hand.map((card) => ({
    move: { type: "sleeve", card },
    merit: worthOfCards(view, [sleeve]) - worthOfCards(view, [card]),
  }));
}

/** Both stake an Asset, so it takes more evidence to accuse somebody poorer. */
export function accusationIdeas(view: StyledView): Idea[] {
  const own = progress(view.box, selfOf(view));
  return view.players.flatMap((player, seat): Idea[] => {
    const fidgets = view.fidgets.filter((each) => each === seat).length;
    const needed = TELLING_FIDGETS + Number(progress(view.box, player) < own);
    return seat !== ownOf(view).seat && fidgets >= needed
      ? [{ move: { type: "accuse", seat }, merit: fidgets / 4 }]
      : [];
  });
}
