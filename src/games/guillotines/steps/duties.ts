import {
  type Choice,
  finished,
  lastChoice,
  oneOf,
  type Picks,
  type Step,
} from "../../../engine/steps.ts";
import { countOf, type Text } from "../../../engine/text.ts";
import { excessCards, leastMissedFirst, taxPayments } from "../choosing.ts";
import { type Asset, categoryOf } from "../content/assets.ts";
import { SUIT_FACTS } from "../content/cards.ts";
import { isSubsidy } from "../content/policies.ts";
import type { Move } from "../moves.ts";
import { dutyOf, TAX_DUE } from "../rules/duties.ts";
import { selections } from "../rules/hand.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { assetInFull, cardNames } from "../wording/names.ts";
import { assetChoice, cardsChoice } from "./choices.ts";

function returnChoices(
  view: View,
  always: (asset: Asset) => Picks,
): Choice<Move>[] {
  return leastMissedFirst(view.box, selfOf(view)).map((asset) =>
    assetChoice(
      view,
      asset,
      () =>
        finished(
          { type: "pay", asset, cards: [] },
          `Return ${assetInFull(view.box, asset)} to its Market`,
          { always: always(asset) },
        ),
      { group: { id: "return", label: "Return an Asset" } },
    ),
  );
}

export function emergencyStep(view: View): Step<Move> {
  return oneOf(
    "The Markets have run dry. Everybody returns one Asset.",
    returnChoices(view, (asset) => [`m${categoryOf(asset)}`, "least"]),
  );
}

/** The table already shows Tax Tyranny as the policy, so the Subsidy that it replaced needs saying. */
function doublingNote(view: View): Text {
  const duty = dutyOf(view.phase, ownOf(view).seat);
  const under = duty?.kind === "tax" ? duty.under : null;
  return under !== null && isSubsidy(under)
    ? `\n${SUIT_FACTS[under].one} cards still score double.`
    : "";
}

export function taxStep(view: View): Step<Move> {
  const group = { id: "pay", label: "Pay in cards" };
  const choices = [
    ...taxPayments(view).map((cards) =>
      cardsChoice<Move>(
        view.box,
        cards,
        () =>
          finished(
            { type: "pay", asset: null, cards },
            `Pay the tax with ${cardNames(view.box, cards)}`,
            { always: ["cards"] },
          ),
        { group },
      ),
    ),
    ...returnChoices(view, () => ["asset"]),
  ];
  if (choices.length > 0)
    return oneOf(
      `Pay ${TAX_DUE} or more in cards, or an Asset.${doublingNote(view)}`,
      choices,
    );
  return oneOf("Tax Tyranny: you can't pay, so you lose nothing.", [
    lastChoice<Move>(
      "none",
      finished({ type: "pay", asset: null, cards: [] }, "Plead poverty", {
        always: ["cards"],
      }),
    ),
  ]);
}

export function discardStep(view: View): Step<Move> {
  const excess = excessCards(view);
  return oneOf(
    `Your hand is over the limit. Discard ${countOf(excess, "card")}.`,
    selections(ownOf(view).hand, excess, excess).map((cards) =>
      cardsChoice<Move>(view.box, cards, () =>
        finished(
          { type: "discard", cards },
          `Discard ${cardNames(view.box, cards)}`,
          {
            always: ["highest"],
          },
        ),
      ),
    ),
  );
}
