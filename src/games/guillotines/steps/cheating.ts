import { required } from "../../../engine/result.ts";
import { finished, type Step } from "../../../engine/steps.ts";
import { nameOf } from "../../../engine/text.ts";
import { BILLIONAIRES } from "../content/billionaires.ts";
import type { Move } from "../moves.ts";
import { distinct } from "../rules/hand.ts";
import { isSpare, playerAt } from "../rules/standing.ts";
import { ownOf, phaseOf, type View } from "../view.ts";
import { assetInFull, cardName } from "../wording/names.ts";
import {
  cardsChoice,
  choice,
  lastChoice,
  oneOf,
  pickAsset,
} from "./choices.ts";

export function palmStep(): Step<Move> {
  return oneOf(
    "Only the deck count can give you away, but being caught costs an Asset.",
    [
      lastChoice<Move>(
        "palm",
        finished({ type: "palm" }, "Palm the top card"),
        { tone: "danger" },
      ),
    ],
  );
}

export function sleeveStep(view: View): Step<Move> {
  const { hand, sleeve } = ownOf(view);
  const hidden = cardName(required(sleeve, "card up the sleeve"));
  return oneOf(
    `Swap which card for the **${hidden}** up your sleeve?`,
    distinct(hand).map((card) =>
      cardsChoice<Move>([card], () =>
        finished(
          { type: "sleeve", card },
          `Swap ${cardName(card)} for the ${hidden} up your sleeve`,
        ),
      ),
    ),
  );
}

export function accuseStep(view: View): Step<Move> {
  const stakes =
    "If right, you pick an Asset for them to lose. If wrong, they pick one of yours.";
  const rivals = [...view.players.keys()].filter(
    (seat) => seat !== ownOf(view).seat,
  );
  return oneOf(
    "Who has a card up their sleeve? A wrong guess costs you an Asset.",
    rivals.map((seat) => {
      const label = `Accuse ${nameOf(seat)}, the ${BILLIONAIRES[playerAt(view, seat).billionaire].name}, of cheating`;
      return choice<Move>(`s${seat}`, nameOf(seat), () =>
        finished({ type: "accuse", seat }, label, {
          preview: [stakes],
          caveat: "risks an Asset",
          confirm: true,
        }),
      );
    }),
  );
}

export function penaltyStep(view: View): Step<Move> {
  const { owner } = phaseOf(view, "penalty");
  const loser = playerAt(view, owner);
  return pickAsset(
    view,
    `Which Asset does ${nameOf(owner)} lose?`,
    loser.assets,
    (asset) =>
      finished(
        { type: "penalty", asset },
        `Send ${assetInFull(asset)} back as the penalty`,
        {
          always: [isSpare(loser, asset) ? "least" : "most"],
        },
      ),
  );
}
