import { shuffled } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import { AUDIT, GAME_THE_MARKET, SCAM } from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import type { Common } from "../state.ts";
import { carryOutAudit } from "./audit.ts";
import { discardCards, takeFromHand } from "./hand.ts";
import { cardsIn, layOut, MARKET_CLOSED, openMarkets } from "./markets.ts";
import {
  CANNOT_WIN_SO,
  checkBunkerAndVictory,
  giveAsset,
  NOT_A_RIVALS_ASSET,
  NOT_YOUR_ASSET,
  returnAssets,
  rivalOwning,
} from "./ownership.ts";
import {
  ask,
  isOnTurn,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { ownerOf, playerAt, type Standings, wouldWin } from "./standing.ts";
import { finishAction } from "./turns.ts";

/** 1.12: the card, unlike the policy, may name "any billionaire". */
export function ownAuditTargets(
  table: Common & Standings,
  seat: Seat,
): readonly Asset[] {
  return table.box.rules.auditsOwnAssets ? playerAt(table, seat).assets : [];
}

/** 1.12. House rule: neither the Gangster nor the Tax Exile has a part in an Audit of oneself. */
export function audit(play: Play, seat: Seat, move: MoveOf<"audit">): Ruling {
  if (!isOnTurn(play.state, seat)) return NOT_NOW;
  if (!takeFromHand(play, seat, [AUDIT])) return NOT_IN_HAND;
  discardCards(play, [AUDIT]);
  finishAction(play);
  const { asset, gangster } = move;
  if (gangster || !ownAuditTargets(play.state, seat).includes(asset))
    return carryOutAudit(play, seat, move);
  play.events.push({
    type: "audited",
    seat,
    victim: seat,
    asset,
    result: "returned",
  });
  returnAssets(play, [asset]);
  return null;
}

/** 1.12. House rule: it needs an Asset to give. */
export function scam(
  play: Play,
  seat: Seat,
  { take, give }: MoveOf<"scam">,
): Ruling {
  const { state } = play;
  if (!isOnTurn(state, seat)) return NOT_NOW;
  const victim = rivalOwning(state, seat, take);
  if (victim === null) return NOT_A_RIVALS_ASSET;
  if (ownerOf(state, give) !== seat) return NOT_YOUR_ASSET;
  if (wouldWin(state.box, playerAt(state, seat), take, give))
    return CANNOT_WIN_SO;
  if (!takeFromHand(play, seat, [SCAM])) return NOT_IN_HAND;
  discardCards(play, [SCAM]);
  giveAsset(play, seat, take);
  giveAsset(play, victim, give);
  play.events.push({ type: "scammed", seat, victim, took: take, gave: give });
  finishAction(play);
  checkBunkerAndVictory(play);
  return null;
}

/** 1.12. House rule: only open Markets are dealt to. */
export function gameMarket(play: Play, seat: Seat): Ruling {
  const { state } = play;
  if (!isOnTurn(state, seat)) return NOT_NOW;
  if (!playerAt(state, seat).hand.includes(GAME_THE_MARKET)) return NOT_IN_HAND;
  const open = openMarkets(state);
  if (open.length === 0) return MARKET_CLOSED;
  const cards = shuffled(state.markets.flatMap(cardsIn), play.random);
  const each = Math.floor(cards.length / open.length);
  for (const category of open) layOut(play, category, cards.splice(0, each));
  discardCards(play, cards);
  play.events.push({ type: "marketsGamed", seat });
  ask(play, { kind: "gamed" });
  return null;
}
