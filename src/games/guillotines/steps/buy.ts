import {
  type Choice,
  choice,
  finished,
  type Group,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { bidsIn } from "../choosing.ts";
import {
  type Asset,
  type Category,
  categoryEmoji,
  categoryOf,
  isBunkerAsset,
} from "../content/assets.ts";
import { assetName, cardFacts } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { knownIn, type Odds, oddsAt } from "../odds.ts";
import { REVOLUTION_REBELS, worstCrisis } from "../rules/crisis.ts";
import { totalOf } from "../rules/hand.ts";
import { assetsOnSale, marketAt } from "../rules/markets.ts";
import { needs } from "../rules/standing.ts";
import { selfOf, type View } from "../view.ts";
import {
  assetInFull,
  cardNames,
  percent,
  rebelsText,
} from "../wording/names.ts";
import { cardsValue } from "./choices.ts";

export const BUY: Group = { id: "buy", label: "Buy an Asset" };

export function priceText({ price, unknown }: Odds): Text {
  return unknown === 0 ? `${price}` : `${price} + ${unknown} hidden`;
}

/** What a Crisis that the viewer knows of will do, whether the Buy is won or lost. */
interface CrisisWarning {
  readonly inFull: Text;
  readonly inBrief: Text;
  readonly fatal: boolean;
}

function crisisWarning(view: View, category: Category): CrisisWarning | null {
  const crisis = worstCrisis(view, knownIn(marketAt(view, category)));
  if (crisis === null) return null;
  const rebels = view.rebels + cardFacts(view.box, crisis).rebels;
  const fatal = rebels >= REVOLUTION_REBELS;
  return fatal
    ? {
        inFull: "🔥 Win or lose, it brings **the Revolution**.",
        inBrief: "🔥 Revolution!",
        fatal,
      }
    : {
        inFull: `🔥 Win or lose: at least ${rebelsText(rebels)}.`,
        inBrief: "🔥 Crisis",
        fatal,
      };
}

function bidStep(
  view: View,
  asset: Asset,
  bids: readonly Card[][],
): Step<Move> {
  const category = categoryOf(asset);
  const odds = oddsAt(view, category);
  const warning = crisisWarning(view, category);
  const price = priceText(odds);
  const bonus = odds.bonus > 0 ? `Your suit there adds ${odds.bonus}. ` : "";
  const choices = bids.map((cards) => {
    const total = totalOf(view, cards);
    const chance = percent(odds.chance(total));
    const label = `Buy ${assetInFull(view.box, asset)} with ${cardNames(view.box, cards)}`;
    const end = finished<Move>({ type: "buy", asset, cards }, label, {
      preview: [
        `**${total + odds.bonus}** against **${price}**: ${chance} to win.`,
        ...(warning ? [warning.inFull] : []),
      ],
      caveat: `${warning ? `${warning.inBrief} ` : ""}${chance} to win`,
      ...(warning?.fatal && { confirm: true }),
    });
    const isPlain =
      cards.length === 1 &&
      total + odds.bonus === totalOf({ box: view.box, policy: null }, cards);
    const sum = isPlain ? "" : ` = ${total + odds.bonus}`;
    return choice(
      cardsValue(cards),
      `Bid ${cardNames(view.box, cards)}${sum} (${chance})`,
      () => end,
      warning?.fatal ? { tone: "danger" } : {},
    );
  });
  const note = warning?.inFull ?? `${bonus}A tie loses.`;
  return oneOf(
    `**${assetName(view.box, asset)}**: beat **${price}**.\n${note}`,
    choices,
  );
}

function marketDetail(view: View, asset: Asset, best: readonly Card[]): Text {
  const odds = oddsAt(view, categoryOf(asset));
  const warning = crisisWarning(view, categoryOf(asset));
  return [
    needs(view.box, selfOf(view), asset) ? "★ Needed" : "Not needed",
    `up to ${percent(odds.chance(totalOf(view, best)))}`,
    warning?.inBrief ?? `price ${priceText(odds)}`,
  ].join(" · ");
}

/**
 * A Market's Assets share its odds, so one of each Market leads the list and gives them, needed
 * Markets first. That one is the Bunker Asset if it is on sale. The rest follow by name alone.
 */
export function buyChoices(view: View): Choice<Move>[] {
  const bids = bidsIn(view);
  const [best] = bids;
  if (best === undefined) return [];
  const needed = (asset: Asset): number =>
    Number(needs(view.box, selfOf(view), asset));
  const onSale = assetsOnSale(view).sort(
    (a, b) => needed(b) - needed(a) || a - b,
  );
  const leads = (asset: Asset): boolean =>
    asset === Math.min(...marketAt(view, categoryOf(asset)).assets);
  const buying = (asset: Asset): Choice<Move> => {
    const isBunker = view.level >= 3 && isBunkerAsset(asset);
    return choice(
      `a${asset}`,
      `${assetInFull(view.box, asset)}${isBunker ? " · Bunker" : ""}`,
      () => bidStep(view, asset, bids),
      {
        group: BUY,
        emoji: categoryEmoji(categoryOf(asset)),
        ...(leads(asset) && { detail: marketDetail(view, asset, best) }),
      },
    );
  };
  return [
    ...onSale.filter(leads),
    ...onSale.filter((asset) => !leads(asset)),
  ].map(buying);
}
