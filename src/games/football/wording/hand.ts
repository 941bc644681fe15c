import type { Seat } from "../../../engine/seat.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Embed, Section } from "../../../engine/wording.ts";
import { clubOf, lineUpCards, squareAt } from "../content/box.ts";
import { pounds } from "../money.ts";
import { nearestClub } from "../needs.ts";
import { ownerAt, worthOf } from "../rules/holdings.ts";
import { squareAfter } from "../rules/movement.ts";
import { MATCHING_CARDS } from "../rules/payouts.ts";
import { without } from "../rules/squads.ts";
import type { Owner } from "../state.ts";
import { seatOf, type View } from "../view.ts";
import { bidsInWords, firstFew } from "./names.ts";
import {
  cardsByKind,
  isBuilding,
  needsInBrief,
  needsOf,
  teamSummary,
  whereabouts,
} from "./squads.ts";
import { ranking, situation, tableEmbed } from "./table.ts";

function ownBid({ box, phase, ownBids }: View, seat: Seat): Text[] {
  if (
    phase.kind !== "auction" ||
    !phase.bidders.includes(seat) ||
    phase.waiting.includes(seat)
  )
    return [];
  return [
    ownBids.length > 0
      ? `Your sealed bid: **${bidsInWords(box, ownBids)}**.`
      : "You have passed.",
  ];
}

/** These make up two thirds of all rolls. Listing all eleven would fill a phone's screen. */
const LIKELY_ROLLS = [5, 6, 7, 8, 9];

function squaresAhead(view: View, owner: Owner): Text[] {
  const landings = LIKELY_ROLLS.map(
    (roll) =>
      `**${roll}** ${squareAt(view.box, squareAfter(view, owner, roll)).name}`,
  );
  return [
    `Likeliest rolls: ${landings.join(" · ")}`,
    `The Whistle is ${countOf(view.box.board.length - owner.square, "square")} away.`,
  ];
}

function standings(view: View): Text[] {
  return ranking(view).map(
    ({ place, seat, owner }) =>
      `**${place}.** ${nameOf(seat)}: ${pounds(worthOf(view.box, owner))}, with ${pounds(owner.cash)} cash`,
  );
}

function clubCount({ box }: View, owner: Owner): Text[] {
  const { club, count } = nearestClub(box, lineUpCards(box, owner.loose));
  return count === 0
    ? []
    : [
        `Club bonus: ${Math.min(count, MATCHING_CARDS)} of ${MATCHING_CARDS} from ${clubOf(box, club).name}.`,
      ];
}

/** Long lists are cut short here. The details give every card. */
export function handEmbed(view: View): Embed {
  const seat = view.viewer;
  if (seat === null) return tableEmbed(view);
  const owner = ownerAt(view, seat);
  const done = !isBuilding(view, owner);
  const lineUp = lineUpCards(view.box, owner.loose);
  const brief = (names: Text[]): Text[][] => [firstFew(names)];
  const sections: Section[] = [
    {
      title: "Teams",
      lines: firstFew(
        owner.teams.map(
          (team, index) => `Team ${index + 1}: ${teamSummary(view.box, team)}`,
        ),
      ),
    },
    {
      title: "Loose players and managers",
      lines: cardsByKind(view, lineUp, brief),
    },
    {
      title: "Other loose cards",
      lines: cardsByKind(view, without(owner.loose, lineUp), brief),
    },
    {
      title: "Ahead of you",
      lines: done ? [] : squaresAhead(view, owner),
    },
    {
      title: "Standings",
      lines: [
        situation(view),
        ...standings(view),
        ...(done
          ? []
          : [
              `${whereabouts(view, owner)}.`,
              `Your next team needs ${needsOf(view.box, owner)}.`,
            ]),
      ],
      ofTable: true,
    },
  ];
  return {
    title: `Your squad: ${pounds(owner.cash)} cash, worth ${pounds(worthOf(view.box, owner))}`,
    lines: [...ownBid(view, seat), ...(done ? [] : clubCount(view, owner))],
    sections: sections.filter(({ lines }) => lines.length > 0),
  };
}

export function handCaption(view: View): Text[] {
  const seat = seatOf(view);
  const owner = ownerAt(view, seat);
  const money = `**${pounds(owner.cash)}** cash · worth ${pounds(worthOf(view.box, owner))}`;
  if (view.phase.kind === "over") return [money];
  if (!isBuilding(view, owner))
    return [money, "You have finished, but may still trade."];
  const [bid] = ownBid(view, seat);
  return [money, bid ?? `Need: ${needsInBrief(view.box, owner)}`];
}
