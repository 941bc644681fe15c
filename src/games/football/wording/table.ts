import type { Seat } from "../../../engine/seat.ts";
import type { Group } from "../../../engine/steps.ts";
import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Embed, Section, TableCaption } from "../../../engine/wording.ts";
import { boxLabel } from "../../../engine/wording.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue, squareAt } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { pounds } from "../money.ts";
import {
  countGaps,
  leadersOf,
  ownerAt,
  placesOf,
  worthOf,
} from "../rules/holdings.ts";
import { additionsFor } from "../rules/teams.ts";
import { isEnding } from "../rules/turns.ts";
import type { Auction, Owner } from "../state.ts";
import type { View } from "../view.ts";
import { cardInFull, cardPriced, GROUPS } from "./names.ts";
import { incomeOf, isBuilding, needsOf, whereabouts } from "./squads.ts";

export function victory(winners: readonly Seat[], worth: number): Text {
  return `**${listOf(winners.map(nameOf))} ${winners.length === 1 ? "wins" : "share the win"}**, worth ${pounds(worth)}.`;
}

/** What the table is waiting for, in a sentence. */
export function situation(view: View): Text {
  const { phase } = view;
  const mover = nameOf(view.mover);
  switch (phase.kind) {
    case "roll":
      return `${mover} is to roll.`;
    case "double":
      return `${mover} may stay on ${squareAt(view.box, ownerAt(view, view.mover).square).name} or roll on.`;
    case "scout":
      return `${mover} is naming ${countOf(phase.count, "position")} to draw.`;
    case "loan":
      return `${mover} is picking a free player.`;
    case "buy":
      return `${mover} may buy ${listOf(phase.cards.map((card) => cardInFull(view.box, card)))}.`;
    case "auction": {
      const floor =
        phase.reserve === null
          ? "above face value"
          : `from ${pounds(phase.reserve)}`;
      return `${mover} is auctioning ${listOf(phase.cards.map((card) => cardInFull(view.box, card)))}. Sealed bids, ${floor}.`;
    }
    case "fine":
      return `${mover} must sell to pay a ${pounds(phase.amount)} fine.`;
    case "swap":
      return `${mover} must swap a player with a rival.`;
    case "poach":
      return `${mover} may sign a rival's player.`;
    case "fire":
      return `${mover} must fire a manager.`;
    case "over":
      return victory(
        leadersOf(view),
        Math.max(...view.owners.map((owner) => worthOf(view.box, owner))),
      );
  }
}

function stageOf(view: View): Text {
  if (view.phase.kind === "over") return "full time";
  if (isEnding(view)) return "last lap";
  return `lap ${Math.max(...view.owners.map(({ laps }) => laps)) + 1}/${view.laps}`;
}

/** The richest first. */
export function ranking(
  view: View,
): { place: number; seat: Seat; owner: Owner }[] {
  return placesOf(view)
    .map((place, seat) => ({ place, seat, owner: ownerAt(view, seat) }))
    .sort((a, b) => a.place - b.place);
}

function standings(view: View): Section[] {
  const playing = view.phase.kind !== "over";
  return ranking(view).map(({ place, seat, owner }) => ({
    title: `${place}. ${nameOf(seat)}, worth ${pounds(worthOf(view.box, owner))}`,
    lines: [
      [`${pounds(owner.cash)} cash`, ...incomeOf(view.box, owner)].join(", "),
      ...(playing ? [whereabouts(view, owner)] : []),
      ...(isBuilding(view, owner) ? [`Needs ${needsOf(view.box, owner)}`] : []),
    ],
  }));
}

function binLine({ box, bin }: View): Text[] {
  return bin.length > 0
    ? [
        `The Bin holds ${countOf(bin.length, "card")} worth ${pounds(faceValue(box, bin))}.`,
      ]
    : [];
}

function offersLine({ offers, agreed }: View): Text[] {
  const parts = [
    ...(offers.length > 0
      ? [`${countOf(offers.length, "offer is", "offers are")} open.`]
      : []),
    ...(agreed.length > 0
      ? [`${countOf(agreed.length, "deal waits", "deals wait")} to go through.`]
      : []),
  ];
  return parts.length > 0 ? [parts.join(" ")] : [];
}

export function tableEmbed(view: View): Embed {
  const open =
    view.phase.kind === "over" ? [] : [...binLine(view), ...offersLine(view)];
  return {
    title: `Football Billionaire, ${boxLabel(view.box)}: ${stageOf(view)}`,
    lines: [situation(view), ...open],
    sections: standings(view),
  };
}

function lotsLine(box: Box, { cards, reserve }: Auction): Text {
  const floor = reserve === null ? "" : `, from ${pounds(reserve)}`;
  return `🔨 ${cards.map((card) => cardPriced(box, card)).join(", ")}${floor}`;
}

/** Who is one card from a team. */
function warningLine(view: View): Text[] {
  const close = view.owners.flatMap((owner, seat) =>
    countGaps(view.box, owner.loose) === 1 && isBuilding(view, owner)
      ? [{ owner, seat }]
      : [],
  );
  const [first, second] = close;
  if (first === undefined) return [];
  return second === undefined
    ? [`⚠️ ${nameOf(first.seat)} needs only ${needsOf(view.box, first.owner)}.`]
    : [`⚠️ ${close.length} owners are one card from a team.`];
}

export function tableCaption(view: View): TableCaption {
  const { phase } = view;
  const title = `Football Billionaire: ${stageOf(view)}`;
  const caption = (lines: Text[], groups: readonly Group[]): TableCaption => ({
    title,
    lines,
    buttons: groups.map(({ id, label }) => ({ label, group: id })),
  });
  if (phase.kind === "over") return { title, lines: [situation(view)] };
  // An auction pings every bidder, which leaves a phone room for one line of buttons.
  if (phase.kind === "auction")
    return caption(
      [lotsLine(view.box, phase), ...warningLine(view)],
      [{ ...GROUPS.bid, label: "Bid" }],
    );
  const mayAdd = additionsFor(view, view.mover).length > 0;
  return caption(
    [...warningLine(view), ...offersLine(view)],
    [
      ...(phase.kind === "roll" ? [GROUPS.roll] : []),
      ...(mayAdd ? [GROUPS.add] : []),
      GROUPS.trade,
    ],
  );
}

/** "a forward", "2 defenders", "3 players" */
function kindsIn(box: Box, cards: readonly CardId[]): Text {
  const [kind = "card", other] = new Set(
    cards.map((card) => cardOf(box, card).kind),
  );
  if (cards.length === 1) return `a ${kind}`;
  return countOf(cards.length, other === undefined ? kind : "player");
}

/** What is wanted of whoever is awaited. */
export function ask({ box, phase }: View): Text {
  switch (phase.kind) {
    case "roll":
      return "your roll";
    case "double":
      return "a double: stay or roll on?";
    case "scout":
      return `name ${countOf(phase.count, "position")} to draw`;
    case "loan":
      return "pick a free player";
    case "buy":
      return `buy ${kindsIn(box, phase.cards)}?`;
    case "auction":
      return `bid for ${kindsIn(box, phase.cards)}?`;
    case "fine":
      return `sell to pay a ${pounds(phase.amount)} fine`;
    case "swap":
      return "swap a player with a rival";
    case "poach":
      return "sign a rival's player?";
    case "fire":
      return "fire a manager";
    case "over":
      return "full time";
  }
}
