import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Choice, Look, Step, Warning } from "../../../engine/steps.ts";
import { choice, oneOf } from "../../../engine/steps.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import {
  type Asset,
  categoryEmoji,
  categoryOf,
  isBunkerAsset,
} from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { isSpare, needs, ownerOf, playerAt } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { assetInFull, cardEmoji, cardNames } from "../wording/names.ts";

/** The warning on a trade that hands `winner` the game. */
export function givesVictory(winner: Seat): Warning {
  return {
    preview: [
      `⚠️ The trade gives ${nameOf(winner)} a fifth Asset, **and the game**.`,
    ],
    caveat: "⚠️ gives them the game",
    confirm: true,
  };
}

export function cardsValue(cards: readonly Card[]): string {
  return `c${cards.join("-")}`;
}

export function cardsChoice<T>(
  box: Box,
  cards: readonly Card[],
  next: () => Step<T>,
  look: Look<T> = {},
): Choice<T> {
  const emoji = cardEmoji(required(cards[0], "card"));
  return choice(cardsValue(cards), cardNames(box, cards), next, {
    emoji,
    ...look,
  });
}

/** Says whose an Asset is and what it means to them and to the viewer. */
function assetDetail(view: View, asset: Asset): Text {
  const owner = ownerOf(view, asset);
  const notes =
    needs(view.box, selfOf(view), asset) && owner !== ownOf(view).seat
      ? ["★ You need this"]
      : [];
  if (owner !== null) {
    const whose = owner === ownOf(view).seat ? "Yours" : `${nameOf(owner)}'s`;
    notes.push(
      `${whose}, ${isSpare(view.box, playerAt(view, owner), asset) ? "spare" : "needed"}`,
    );
  }
  if (view.level >= 3 && isBunkerAsset(asset)) notes.push("Bunker Asset");
  return notes.join(" · ") || "You don't need this";
}

export function assetChoice<T = Move>(
  view: View,
  asset: Asset,
  next: () => Step<T>,
  look: Look<T> = {},
): Choice<T> {
  const emoji = categoryEmoji(categoryOf(asset));
  return choice(`a${asset}`, assetInFull(view.box, asset), next, {
    emoji,
    detail: assetDetail(view, asset),
    ...look,
  });
}

export function pickAsset(
  view: View,
  prompt: Text,
  assets: readonly Asset[],
  next: (asset: Asset) => Step<Move>,
): Step<Move> {
  return oneOf(
    prompt,
    assets.map((asset) => assetChoice(view, asset, () => next(asset))),
  );
}
