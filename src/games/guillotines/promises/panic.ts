import type { Promised } from "../../../engine/promises.ts";
import { type Asset, categoryOf } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { isDealPossible } from "../rules/panic.ts";
import { isSpare } from "../rules/standing.ts";
import type { View } from "../view.ts";
import { selfOf } from "../view.ts";
import type { GuillotinesPromise } from "./types.ts";

export function giving(
  box: Box,
  { by }: Promised,
  asset: Asset,
): GuillotinesPromise {
  const names = ({ phase }: View, proposal: number): boolean =>
    phase.kind === "panic" &&
    phase.proposals.some(
      ({ number, assets }) => number === proposal && assets.includes(asset),
    );
  return {
    mine: `I'll give up ${assetName(box, asset)} in Panic!`,
    yours: `you give up ${assetName(box, asset)} in Panic!`,
    occasion: "panic",
    isTested: ({ phase }) => phase.kind === "panic",
    judge(event) {
      switch (event.type) {
        case "panicBegan":
          return event.categories.includes(categoryOf(asset)) &&
            event.holdings[by]?.includes(asset)
            ? null
            : "moot";
        case "proposed":
          return event.seat === by && event.assets.includes(asset)
            ? "kept"
            : null;
        case "proposalAnswered":
          return event.seat === by &&
            event.accepted &&
            event.assets.includes(asset)
            ? "kept"
            : null;
        case "leftPanic":
          return event.seat === by && event.walkedAway ? "broken" : null;
        case "sacrificed":
          return event.dictator === null && event.assets.includes(asset)
            ? "kept"
            : "moot";
        case "panicFailed":
          if (event.offered.includes(asset)) return "kept";
          return event.possible && !event.scuppered ? "broken" : "moot";
        default:
          return null;
      }
    },
    brokenBy(view, move) {
      const { phase } = view;
      if (phase.kind !== "panic") return false;
      if (move.type === "done") return isDealPossible(view, phase);
      if (move.type === "propose") return !move.assets.includes(asset);
      if (move.type !== "answerProposal") return move.type === "walkAway";
      return !move.accept && names(view, move.number);
    },
    keptBy(view, move) {
      if (move.type === "propose") return move.assets.includes(asset);
      return (
        move.type === "answerProposal" &&
        move.accept &&
        names(view, move.number)
      );
    },
    worth(view) {
      if (view.own?.seat !== by)
        return (
          ((view.phase.kind === "panic" ? 0.5 : 0.05) * view.rebels) /
          REVOLUTION_REBELS
        );
      return isSpare(box, selfOf(view), asset) ? -0.1 : -0.6;
    },
  };
}
