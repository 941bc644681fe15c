import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import {
  choice,
  finished,
  lastChoice,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Move } from "../moves.ts";
import { cardsSetAside, hasFidgets } from "../rules/cheating.ts";
import { distinct } from "../rules/hand.ts";
import { isSpare, playerAt } from "../rules/standing.ts";
import { ownOf, phaseOf, selfOf, type View } from "../view.ts";
import { assetInFull, cardName } from "../wording/names.ts";
import { cardsChoice, pickAsset } from "./choices.ts";

function forfeitOf(view: View): Text {
  return selfOf(view).assets.length > 0 ? "an Asset" : "a turn";
}

function fidgetsOf(view: View, seat: Seat): Text {
  const count = view.fidgets.filter((other) => other === seat).length;
  return count === 0 ? "No fidgets" : `${countOf(count, "fidget")} this Round`;
}

export function palmStep(view: View): Step<Move> {
  return oneOf(
    cardsSetAside(view) > 0
      ? `It may make you fidget, and being caught costs ${forfeitOf(view)}.`
      : "Only the deck count can give you away, but being caught costs an Asset.",
    [
      lastChoice<Move>("palm", finished({ type: "palm" }, "Palm a card"), {
        tone: "danger",
      }),
    ],
  );
}

export function sleeveStep(view: View): Step<Move> {
  const { hand, sleeve } = ownOf(view);
  const hidden = cardName(view.box, required(sleeve, "card up the sleeve"));
  return oneOf(
    `Swap which card for the **${hidden}** up your sleeve?`,
    distinct(hand).map((card) =>
      cardsChoice<Move>(view.box, [card], () =>
        finished(
          { type: "sleeve", card },
          `Swap ${cardName(view.box, card)} for the ${hidden} up your sleeve`,
        ),
      ),
    ),
  );
}

export function accuseStep(view: View): Step<Move> {
  const caveat = `risks ${forfeitOf(view)}`;
  const watched = hasFidgets(view.box);
  const rivals = [...view.players.keys()].filter(
    (seat) => seat !== ownOf(view).seat,
  );
  return oneOf(
    `Who has a card up their sleeve? A wrong guess costs you ${forfeitOf(view)}.`,
    rivals.map((seat) => {
      const label = `Accuse ${nameOf(seat)}, the ${view.box.billionaires[playerAt(view, seat).billionaire].name}, of cheating`;
      return choice<Move>(
        `s${seat}`,
        nameOf(seat),
        () =>
          finished({ type: "accuse", seat }, label, {
            preview: [
              `If right, they pay the penalty. If wrong, you lose ${forfeitOf(view)}.`,
            ],
            caveat,
            confirm: true,
          }),
        watched ? { detail: fidgetsOf(view, seat) } : {},
      );
    }),
  );
}

export function claimStep(view: View): Step<Move> {
  const { winner } = phaseOf(view, "claim").win;
  const answer = (accuse: boolean): Move => ({ type: "answerClaim", accuse });
  return oneOf(
    `Is there a card up ${nameOf(winner)}'s sleeve? ${fidgetsOf(view, winner)}.`,
    [
      lastChoice("allow", finished(answer(false), "Let the win stand")),
      lastChoice(
        "accuse",
        finished(answer(true), "Accuse the winner", {
          preview: [
            "If right, you pick an Asset for them to lose. If wrong, you come last.",
          ],
          caveat: "if wrong, you come last",
          confirm: true,
        }),
        { tone: "danger" },
      ),
    ],
  );
}

export function penaltyStep(view: View): Step<Move> {
  const { owner, disputed } = phaseOf(view, "penalty");
  const loser = playerAt(view, owner);
  return pickAsset(
    view,
    `Which Asset does ${nameOf(owner)} lose?`,
    loser.assets,
    (asset) =>
      finished(
        { type: "penalty", asset },
        `Send ${assetInFull(view.box, asset)} back as the penalty`,
        {
          always: [isSpare(view.box, loser, asset) ? "least" : "most"],
          ...(disputed?.kind === "victory" &&
            isSpare(view.box, loser, asset) && {
              preview: [`⚠️ It is spare, so ${nameOf(owner)} **still wins**.`],
              caveat: "⚠️ they still win",
              confirm: true,
            }),
        },
      ),
  );
}
