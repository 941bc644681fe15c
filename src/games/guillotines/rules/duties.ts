import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf } from "../../../engine/text.ts";
import type { Asset } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { type Card, isCrisis } from "../content/cards.ts";
import type { Policy } from "../content/policies.ts";
import type { MoveOf } from "../moves.ts";
import type { Duty, Phase } from "../phase.ts";
import type { Common, Player, State } from "../state.ts";
import { returnRole } from "./draft.ts";
import {
  discardCards,
  handLimit,
  takeFromHand,
  totalOf,
  without,
} from "./hand.ts";
import { NOT_YOUR_ASSET, returnAssets } from "./ownership.ts";
import {
  ask,
  carryOn,
  changePlayer,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt } from "./standing.ts";

export const TAX_DUE = 3;

export function dutyOf(phase: Phase, seat: Seat): Duty | undefined {
  return phase.kind === "duties"
    ? phase.duties.find((duty) => duty.seat === seat)
    : undefined;
}

export function discardsDue(state: State): Duty[] {
  return state.players.flatMap((player, seat) =>
    player.hand.length > handLimit(player)
      ? [{ kind: "discard", seat } as const]
      : [],
  );
}

/** Payments stay sealed until the last is chosen, so that nobody gains by answering late. */
function collectPayments(play: Play, cause: "emergency" | "tax"): void {
  const returned: Asset[] = [];
  for (const [seat, { payment }] of play.state.players.entries()) {
    if (payment === null) continue;
    const { asset, cards } = payment;
    changePlayer(play, seat, { payment: null });
    if (asset !== null) {
      returned.push(asset);
      play.events.push({ type: "returned", seat, asset, cause });
    } else if (cards.length > 0) {
      takeFromHand(play, seat, cards);
      discardCards(play, cards);
      play.events.push({ type: "discarded", seat, cards, cause: "tax" });
    } else {
      play.events.push({ type: "taxUnpaid", seat });
    }
  }
  returnAssets(play, returned);
}

function isPayment(
  duty: Duty,
): duty is Extract<Duty, { kind: "emergency" | "tax" }> {
  return duty.kind === "emergency" || duty.kind === "tax";
}

function awaitDuties(play: Play, duties: readonly Duty[]): void {
  if (duties.length > 0) ask(play, { kind: "duties", duties });
  else carryOn(play);
}

/** House rule: a decision is skipped only when public facts alone force it. */
export function imposeDuties(play: Play, duties: readonly Duty[]): void {
  const open = duties.filter((duty) => {
    if (!isPayment(duty)) return true;
    const { assets, hand } = playerAt(play.state, duty.seat);
    if (assets.length > 1 || (duty.kind === "tax" && hand.length > 0))
      return true;
    const [asset = null] = assets;
    if (asset !== null || duty.kind === "tax")
      changePlayer(play, duty.seat, { payment: { asset, cards: [] } });
    return false;
  });
  const payment = duties.find(isPayment);
  if (payment && !open.some(isPayment)) collectPayments(play, payment.kind);
  awaitDuties(play, open);
}

function completeDuty(play: Play, duty: Duty): void {
  const { phase } = play.state;
  const left =
    phase.kind === "duties"
      ? phase.duties.filter((other) => other !== duty)
      : [];
  if (isPayment(duty) && !left.some(isPayment))
    collectPayments(play, duty.kind);
  awaitDuties(play, left);
}

/** 2.2: a Crisis can only be Invested or Exchanged. */
export function mayPayTaxWith(table: Common, card: Card): boolean {
  return !isCrisis(card) || table.box.rules.crisisInTax;
}

/** 4.5. House rule: a player who can pay neither way loses nothing. */
function checkTax(
  box: Box,
  player: Player,
  cards: readonly Card[],
  under: Policy | null,
): Ruling {
  if (without(player.hand, cards) === null) return NOT_IN_HAND;
  const excused =
    cards.length === 0 &&
    player.assets.length === 0 &&
    totalOf({ box, policy: under }, player.hand) < TAX_DUE;
  if (excused || totalOf({ box, policy: under }, cards) >= TAX_DUE) return null;
  return refuse(
    `The taxman wants cards worth ${TAX_DUE} or more, or an Asset.`,
  );
}

/** Emergency Measures (1.11) and Tax Tyranny (4.5). */
export function pay(
  play: Play,
  seat: Seat,
  { asset, cards }: MoveOf<"pay">,
): Ruling {
  const duty = dutyOf(play.state.phase, seat);
  if (duty === undefined || !isPayment(duty)) return NOT_NOW;
  const player = playerAt(play.state, seat);
  if (asset === null && duty.kind === "tax") {
    if (!cards.every((card) => mayPayTaxWith(play.state, card)))
      return refuse(
        "The taxman won't take a Crisis. Invest it or Exchange it.",
      );
    const refusal = checkTax(play.state.box, player, cards, duty.under);
    if (refusal) return refusal;
  } else if (
    asset === null ||
    !player.assets.includes(asset) ||
    cards.length > 0
  ) {
    return NOT_YOUR_ASSET;
  }
  changePlayer(play, seat, { payment: { asset, cards } });
  play.events.push(
    { type: "decided", seat },
    { type: "sealed", only: [seat], seat, asset, cards },
  );
  completeDuty(play, duty);
  return null;
}

/** 3.4 */
export function keepRole(
  play: Play,
  seat: Seat,
  { keep }: MoveOf<"keepRole">,
): Ruling {
  const duty = dutyOf(play.state.phase, seat);
  if (duty?.kind !== "keepRole") return NOT_NOW;
  if (!keep) returnRole(play, seat);
  play.events.push({ type: "roleKept", seat, kept: keep });
  completeDuty(play, duty);
  return null;
}

export function discardDown(
  play: Play,
  seat: Seat,
  { cards }: MoveOf<"discard">,
): Ruling {
  const duty = dutyOf(play.state.phase, seat);
  if (duty?.kind !== "discard") return NOT_NOW;
  const player = playerAt(play.state, seat);
  const excess = player.hand.length - handLimit(player);
  if (cards.length !== excess)
    return refuse(`Discard exactly ${countOf(excess, "card")}.`);
  if (!takeFromHand(play, seat, cards)) return NOT_IN_HAND;
  discardCards(play, cards);
  play.events.push({ type: "discarded", seat, cards, cause: "limit" });
  completeDuty(play, duty);
  return null;
}
