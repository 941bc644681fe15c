import type { Seat } from "../../../engine/seat.ts";
import { countOf, nameOf, plainText, type Text } from "../../../engine/text.ts";
import type { Detail, Section } from "../../../engine/wording.ts";
import { faceValue } from "../content/box.ts";
import { type CardId, KINDS } from "../content/cards.ts";
import { pounds } from "../money.ts";
import { ownerAt, worthOf } from "../rules/holdings.ts";
import type { Offer } from "../state.ts";
import type { View } from "../view.ts";
import { termsInBrief } from "./offers.ts";
import { cardsByKind, isBuilding, needsOf, teamSummary } from "./squads.ts";

const LINE_LENGTH = 600;
const SECTION_LENGTH = 950;
const PAGE_LENGTH = 3400;
const SECTIONS_A_PAGE = 16;
const LONGEST_NAMES = Array.from({ length: 6 }, () => "W".repeat(32));

function lengthOf(text: Text): number {
  return plainText(text, LONGEST_NAMES).length + 6;
}

/** Runs of items, each as long as `limit` allows. */
function pack<T>(
  items: readonly T[],
  size: (item: T) => number,
  limit: number,
): T[][] {
  const runs: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (size(item) > room) {
      runs.push([]);
      room = limit;
    }
    runs.at(-1)?.push(item);
    room -= size(item);
  }
  return runs;
}

/** As many pages as it takes, so that nothing is ever left out. */
function pages(
  id: string,
  title: Text,
  lines: readonly Text[],
  sections: readonly Section[],
): Detail[] {
  const short = sections.flatMap((section) =>
    pack(section.lines, lengthOf, SECTION_LENGTH).map((run) => ({
      title: section.title,
      lines: run,
    })),
  );
  const size = (section: Section): number =>
    Math.max(
      PAGE_LENGTH / SECTIONS_A_PAGE,
      [section.title, ...section.lines].reduce(
        (total, line) => total + lengthOf(line),
        0,
      ),
    );
  const [first = [], ...rest] = pack(short, size, PAGE_LENGTH);
  return [
    { id, embed: { title, lines, sections: first } },
    ...rest.map((page, index) => ({
      id: `${id}-${index + 2}`,
      embed: { title: `${title}, page ${index + 2}`, lines, sections: page },
    })),
  ];
}

function inFull(view: View, cards: readonly CardId[]): Text[] {
  return cardsByKind(view, cards, (names) =>
    pack(names, lengthOf, LINE_LENGTH),
  );
}

function squad(view: View, seat: Seat): Detail[] {
  const owner = ownerAt(view, seat);
  return pages(
    `squad-${seat}`,
    `${nameOf(seat)}'s squad`,
    [
      `${pounds(owner.cash)} cash, worth ${pounds(worthOf(view.box, owner))}.`,
      ...(isBuilding(view, owner)
        ? [`The next team needs ${needsOf(view.box, owner)}.`]
        : []),
    ],
    [
      { title: "Loose cards", lines: inFull(view, owner.loose) },
      ...owner.teams.map((team, index) => ({
        title: `Team ${index + 1}: ${teamSummary(view.box, team)}`,
        lines: inFull(view, team.cards),
      })),
    ],
  );
}

function bin(view: View): Detail[] {
  const { bin: cards, phase } = view;
  const prospect =
    phase.kind === "over" ? "" : " to whoever lands on Free Transfer";
  const summary =
    cards.length === 0
      ? "Empty."
      : `Worth ${pounds(faceValue(view.box, cards))}${prospect}.`;
  return pages(
    "bin",
    "The Free Transfer Bin",
    [summary],
    [{ title: countOf(cards.length, "card"), lines: inFull(view, cards) }],
  );
}

function board(view: View): Detail[] {
  const squares = view.box.board.map(({ name }, index) => {
    const here = view.owners.flatMap(({ square }, seat) =>
      square === index ? [nameOf(seat)] : [],
    );
    return here.length > 0
      ? `**${index} ${name}**: ${here.join(", ")}`
      : `${index} ${name}`;
  });
  return pages(
    "board",
    "The board",
    [
      `Left in the piles: ${KINDS.map((kind) => countOf(view.pileSizes[kind], kind)).join(", ")}.`,
    ],
    [0, 10, 20, 30, 40]
      .filter((first) => first < squares.length)
      .map((first) => ({
        title: `Squares ${first} to ${Math.min(first + 10, squares.length) - 1}`,
        lines: squares.slice(first, first + 10),
      })),
  );
}

function offers(view: View): Detail[] {
  if (view.offers.length + view.agreed.length === 0) return [];
  const line = ({ id, from, to, give, take }: Offer): Text =>
    `Offer ${id}, ${nameOf(from)} to ${nameOf(to)}: ${termsInBrief(view.box, give, take)}`;
  return pages(
    "offers",
    "Offers",
    [],
    [
      { title: "Open", lines: view.offers.map(line) },
      {
        title: "Agreed, and waiting to go through",
        lines: view.agreed.map(line),
      },
    ],
  );
}

export function detailsOf(view: View): Detail[] {
  return [
    ...view.owners.flatMap((_, seat) => squad(view, seat)),
    ...bin(view),
    ...board(view),
    ...offers(view),
  ];
}
