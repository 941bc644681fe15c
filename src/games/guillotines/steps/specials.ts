import {
  type Choice,
  choice,
  finished,
  type Group,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import type { Asset } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import { AUDIT, GAME_THE_MARKET, SCAM } from "../content/cards.ts";
import { ROLES } from "../content/roles.ts";
import type { Audit, Move } from "../moves.ts";
import { assetsOnSale, openMarkets } from "../rules/markets.ts";
import { barterFor } from "../rules/ownership.ts";
import { ownAuditTargets } from "../rules/specials.ts";
import { ownerOf, playerAt, rivalAssets, wouldWin } from "../rules/standing.ts";
import { ownOf, selfOf, unrevealedRole, type View } from "../view.ts";
import { assetInFull } from "../wording/names.ts";
import { givesVictory, pickAsset } from "./choices.ts";

const SPECIAL: Group = { id: "special", label: "Special Actions and Roles" };
const ROLE = "🎭";

/** Serves the card and the policy. `end` is given the words for what becomes of the Asset. */
export function auditStep(
  view: View,
  asset: Asset,
  end: (audit: Audit, words: Text) => Step<Move>,
): Step<Move> {
  const plain = end(
    { asset, gangster: false },
    `send ${assetInFull(view.box, asset)} back`,
  );
  if (
    unrevealedRole(view) !== "gangster" ||
    wouldWin(view.box, selfOf(view), asset, null)
  )
    return plain;
  return oneOf(`What becomes of ${assetName(view.box, asset)}?`, [
    choice("back", "Back to its Market", () => plain),
    choice("steal", "Reveal the Gangster and take it", () =>
      end(
        { asset, gangster: true },
        `steal ${assetInFull(view.box, asset)} as the Gangster`,
      ),
    ),
  ]);
}

function ownAudit(box: Box, asset: Asset): Step<Move> {
  return finished(
    { type: "audit", asset, gangster: false },
    `Play Audit: send your own ${assetInFull(box, asset)} back`,
    { preview: ["This Asset is your own."], caveat: "⚠️ yours", confirm: true },
  );
}

/** Taking one Asset for another, or `null` if there is no such trade. */
function barterStep(
  view: View,
  wanted: readonly Asset[],
  payments: (take: Asset) => readonly Asset[],
  type: "scam" | "scamArtist" | "broker",
  verb: string,
): Step<Move> | null {
  const affordable = wanted.filter((take) => payments(take).length > 0);
  if (affordable.length === 0) return null;
  const end = (take: Asset, give: Asset): Step<Move> => {
    const move: Move = { type, take, give };
    const victim = ownerOf(view, take);
    // The player on turn wins a dead heat, so a trade that completes both sets needs no warning.
    if (
      victim === null ||
      !wouldWin(view.box, playerAt(view, victim), give, take) ||
      wouldWin(view.box, selfOf(view), take, give)
    )
      return finished(
        move,
        `${verb} ${assetInFull(view.box, take)} for ${assetInFull(view.box, give)}`,
      );
    // The categories are left out, to leave a suggestion room for the warning.
    const label = `${verb} ${assetName(view.box, take)} for ${assetName(view.box, give)}`;
    return finished(move, label, givesVictory(victim));
  };
  const reveals = type === "scam" ? "" : "\nThis reveals your Role.";
  return pickAsset(
    view,
    `Which Asset do you want?${reveals}`,
    affordable,
    (take) =>
      pickAsset(
        view,
        `What do you give for ${assetName(view.box, take)}?`,
        payments(take),
        (give) => end(take, give),
      ),
  );
}

function scamArtistStep(
  view: View,
  targets: readonly Asset[],
): Step<Move> | null {
  const { assets } = selfOf(view);
  const verb = "Reveal Scam Artist: demand";
  if (assets.length > 0 || targets.length === 0)
    return barterStep(view, targets, () => assets, "scamArtist", verb);
  return pickAsset(
    view,
    "Which Asset goes back to its Market?\nThis reveals your Role.",
    targets,
    (take) =>
      finished(
        { type: "scamArtist", take, give: null },
        `${verb} the return of ${assetInFull(view.box, take)}`,
      ),
  );
}

function offer(
  value: string,
  label: Text,
  step: Step<Move> | null,
  emoji = "🃏",
): Choice<Move>[] {
  return step === null
    ? []
    : [choice(value, label, () => step, { group: SPECIAL, emoji })];
}

export function specialChoices(view: View): Choice<Move>[] {
  const { seat, hand } = ownOf(view);
  const targets = rivalAssets(view, seat);
  const choices: Choice<Move>[] = [];
  const auditable = [...targets, ...ownAuditTargets(view, seat)];
  if (hand.includes(AUDIT) && auditable.length > 0) {
    const step = pickAsset(
      view,
      "Which Asset do the auditors find?",
      auditable,
      (asset) =>
        !targets.includes(asset)
          ? ownAudit(view.box, asset)
          : auditStep(view, asset, (audit, words) =>
              finished({ type: "audit", ...audit }, `Play Audit: ${words}`),
            ),
    );
    choices.push(...offer("audit", "Audit", step));
  }
  if (hand.includes(SCAM)) {
    const step = barterStep(
      view,
      targets,
      (take) => barterFor(view, seat, take),
      "scam",
      "Play Scam: take",
    );
    choices.push(...offer("scam", "Scam", step));
  }
  if (hand.includes(GAME_THE_MARKET) && openMarkets(view).length > 0) {
    const preview = [
      "The Markets' cards are dealt afresh. Then you may Buy with this card.",
    ];
    const end = finished<Move>({ type: "gameMarket" }, "Play Game the Market", {
      preview,
      caveat: "deals every Market afresh",
      confirm: true,
    });
    choices.push(...offer("game", "Game the Market", end));
  }
  return choices;
}

export function bankerChoices(view: View): Choice<Move>[] {
  if (unrevealedRole(view) !== "banker") return [];
  const end = finished<Move>({ type: "banker" }, "Reveal the Banker", {
    preview: [ROLES.banker.power],
    caveat: "hold three cards this Round",
    confirm: true,
  });
  return offer("banker", "Banker", end, ROLE);
}

/** The Roles that are revealed before the turn's action. */
export function roleChoices(view: View): Choice<Move>[] {
  const { seat } = ownOf(view);
  switch (unrevealedRole(view)) {
    case "scamArtist":
      return offer(
        "artist",
        "Scam Artist",
        scamArtistStep(view, rivalAssets(view, seat)),
        ROLE,
      );
    case "powerBroker": {
      const payments = (take: Asset): Asset[] => barterFor(view, seat, take);
      const step = barterStep(
        view,
        assetsOnSale(view),
        payments,
        "broker",
        "Reveal Power Broker: take",
      );
      return offer("broker", "Power Broker", step, ROLE);
    }
    default:
      return bankerChoices(view);
  }
}
