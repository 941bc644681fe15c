import type {
  Answer,
  AwaitedDecision,
  Decision,
} from "../../engine/decision.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf } from "../../engine/text.ts";
import { ownerAt } from "./rules/holdings.ts";
import { DEAL_STEP, partnersFor, payerOf } from "./rules/offers.ts";
import { additionsFor } from "./rules/teams.ts";
import { awaitedSeats } from "./rules/turns.ts";
import type { Offer, Phase, Tabletop } from "./state.ts";
import type { View } from "./view.ts";
import { termsInWords } from "./wording/offers.ts";

type TurnPhase = Exclude<Phase["kind"], "auction" | "over">;

const QUESTIONS: Readonly<
  Record<TurnPhase, Pick<AwaitedDecision, "title" | "order" | "occasion">>
> = {
  roll: { title: "Your turn", order: "roll" },
  double: { title: "Stay or roll on", order: "double" },
  scout: { title: "Name the positions", order: "scout" },
  loan: { title: "Take a player free", order: "scout" },
  buy: { title: "Buy or decline", order: "buy" },
  fine: { title: "Raise the fine" },
  swap: { title: "Swap a player", occasion: "taking" },
  poach: { title: "Sign from a rival", occasion: "taking" },
  fire: { title: "Fire a manager" },
};

function awaited(table: Tabletop): AwaitedDecision[] {
  const { phase, turn } = table;
  if (phase.kind === "over") return [];
  if (phase.kind === "auction") {
    const key = `auction-${turn}-${phase.reserve === null ? "declined" : "listed"}`;
    return [
      {
        urgency: "awaited",
        key,
        decisionGroup: key,
        title: "Bid or pass",
        order: "bid",
        occasion: "auction",
      },
    ];
  }
  // The square is in the key, so that a second tap on "Roll on" cannot answer the next double too.
  const { laps, square } = ownerAt(table, table.mover);
  const key = `${phase.kind}-${turn}-${laps}-${square}`;
  return [
    {
      urgency: "awaited",
      key,
      decisionGroup: `turn-${turn}`,
      ...QUESTIONS[phase.kind],
    },
  ];
}

/** Whether the decision answers the table's phase, as a trade or an addition to a team does not. */
export function isAboutPhase({ urgency, key }: Decision): boolean {
  return urgency === "awaited" || key.startsWith("rebid-");
}

function keyOf(offer: Offer): string {
  return `offer-${offer.id}`;
}

/** The offer that an offered decision is about. */
export function offerFor(
  table: Tabletop,
  decision: Decision,
): Offer | undefined {
  return table.offers.find((offer) => keyOf(offer) === decision.key);
}

/** The ways to counter an offer: with the same cards at another price, or with any terms. */
export function countersTo(table: Tabletop, offer: Offer): Answer[] {
  if (!partnersFor(table, offer.to).includes(offer.from)) return [];
  const hasCash = ownerAt(table, payerOf(offer)).cash >= DEAL_STEP;
  return [
    ...(hasCash ? [{ pick: "price", label: "New price" }] : []),
    { pick: "counter", label: "Counter" },
  ];
}

function offered(view: View, offer: Offer): Decision {
  const { id, from, to, give, take } = offer;
  const tell = (verb: string): NonNullable<Answer["tell"]> => ({
    seat: from,
    text: `${nameOf(to)} ${verb} your offer ${id}.`,
  });
  return {
    urgency: "offered",
    key: keyOf(offer),
    title: `Answer offer ${id}`,
    notice: `${nameOf(from)} offers ${termsInWords(view.box, give, take)}.`,
    answers: [
      { pick: "accept", label: "Accept", tell: tell("accepts") },
      { pick: "decline", label: "Decline", tell: tell("declines") },
      // A counter is an offer, and pings as one.
      ...countersTo(view, offer),
    ],
  };
}

function optional(view: View, seat: Seat): Decision[] {
  const { phase } = view;
  const open: Decision[] = [];
  if (
    phase.kind === "auction" &&
    phase.bidders.includes(seat) &&
    !phase.waiting.includes(seat)
  )
    open.push({
      urgency: "optional",
      key: `rebid-${view.turn}-${phase.cards.join("-")}`,
      title: "Change your bid",
    });
  if (additionsFor(view, seat).length > 0)
    open.push({ urgency: "optional", key: "add", title: "Add to a team" });
  if (partnersFor(view, seat).length > 0)
    open.push({
      urgency: "optional",
      key: "trade",
      title: "Trade",
      onlyWhenSought: true,
    });
  if (view.offers.some(({ from }) => from === seat))
    open.push({
      urgency: "optional",
      key: "withdraw",
      title: "Withdraw an offer",
    });
  return open;
}

export function decisionsOf(view: View): Decision[] {
  const seat = view.viewer;
  if (seat === null || view.phase.kind === "over") return [];
  return [
    ...(awaitedSeats(view).includes(seat) ? awaited(view) : []),
    ...view.offers
      .filter(({ to }) => to === seat)
      .map((offer) => offered(view, offer)),
    ...optional(view, seat),
  ];
}
