import {
  type Choice,
  finished,
  type Group,
  type Step,
} from "../../../engine/steps.ts";
import { countOf, type Text } from "../../../engine/text.ts";
import {
  type Asset,
  type Category,
  categoryOf,
  isBunkerAsset,
} from "../content/assets.ts";
import {
  type Card,
  cardFacts,
  GAME_THE_MARKET,
  isCrisis,
} from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { knownIn, type Odds, oddsAt } from "../odds.ts";
import { MOST_CARDS_IN_A_BID } from "../rules/buy.ts";
import { REVOLUTION_REBELS, worstCrisis } from "../rules/crisis.ts";
import { selections, totalOf } from "../rules/hand.ts";
import { assetsOnSale, marketAt } from "../rules/markets.ts";
import { needs } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import {
  assetInFull,
  cardName,
  cardNames,
  percent,
  rebelsText,
} from "../wording/names.ts";
import { assetChoice, cardsChoice, oneOf } from "./choices.ts";

const BUY: Group = { id: "buy", label: "Buy an Asset" };

function priceText({ price, unknown }: Odds): Text {
  return unknown === 0
    ? `${price}`
    : `${price} + ${countOf(unknown, "hidden card")}`;
}

interface Warning {
  readonly inFull: Text;
  readonly inBrief: Text;
}

function crisisWarnings(view: View, category: Category): Warning[] {
  const crisis = worstCrisis(knownIn(marketAt(view, category)));
  if (crisis === null) return [];
  const rebels = view.rebels + cardFacts(crisis).rebels;
  const fatal = rebels >= REVOLUTION_REBELS;
  const result = fatal
    ? "**the Revolution**"
    : `the crowd to at least ${rebelsText(rebels)}`;
  return [
    {
      inFull: `🔥 ${cardName(crisis)} is here. Win or lose, this Buy brings ${result}.`,
      inBrief: fatal ? "🔥 Revolution!" : "🔥 Crisis",
    },
  ];
}

function bidStep(
  view: View,
  asset: Asset,
  bids: readonly Card[][],
): Step<Move> {
  const category = categoryOf(asset);
  const odds = oddsAt(view, category);
  const warnings = crisisWarnings(view, category);
  const inFull = warnings.map((warning) => warning.inFull);
  const inBrief = warnings.map((warning) => warning.inBrief);
  const price = `Known price: **${priceText(odds)}**. You must beat it; a tie loses.`;
  const bonus =
    odds.bonus > 0 ? ` with ${odds.bonus} from your suit there` : "";
  const offers = bids.map((cards) => {
    const total = totalOf(cards, view.policy);
    const chance = percent(odds.chance(total));
    const line = `${cardNames(cards)}: total **${total + odds.bonus}**${bonus}, **${chance}** to win`;
    const label = `Buy ${assetInFull(asset)} with ${cardNames(cards)}`;
    const end = finished<Move>({ type: "buy", asset, cards }, label, {
      preview: [price, line, ...inFull],
      caveat: [...inBrief, `${chance} to win`].join(" "),
    });
    return {
      line,
      choice: {
        ...cardsChoice(cards, () => end),
        label: `Bid ${cardNames(cards)} (${chance})`,
      },
    };
  });
  return oneOf(
    [
      `Buy **${assetInFull(asset)}** with what?`,
      price,
      ...offers.map(({ line }) => line),
      ...inFull,
    ].join("\n"),
    offers.map((offer) => offer.choice),
  );
}

/** The Assets on sale, needed ones first. After Game the Market, every bid includes that card. */
export function buyChoices(view: View): Choice<Move>[] {
  const spendable = ownOf(view).hand.filter((card) => !isCrisis(card));
  const bids = selections(spendable, 1, MOST_CARDS_IN_A_BID)
    .filter(
      (cards) => view.phase.kind !== "gamed" || cards.includes(GAME_THE_MARKET),
    )
    .sort((a, b) => totalOf(b, view.policy) - totalOf(a, view.policy));
  const [best] = bids;
  if (best === undefined) return [];
  const needed = (asset: Asset): boolean => needs(selfOf(view), asset);
  return assetsOnSale(view)
    .sort((a, b) => Number(needed(b)) - Number(needed(a)))
    .map((asset) => {
      const odds = oddsAt(view, categoryOf(asset));
      const notes = [
        needed(asset) ? "★ Needed" : "Not needed",
        `up to ${percent(odds.chance(totalOf(best, view.policy)))}`,
        `price ${priceText(odds)}`,
        ...(view.level >= 3 && isBunkerAsset(asset) ? ["Bunker Asset"] : []),
      ];
      return assetChoice(view, asset, () => bidStep(view, asset, bids), {
        group: BUY,
        detail: notes.join(" · "),
      });
    });
}
