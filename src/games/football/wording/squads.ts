import { countOf, listOf, type Text } from "../../../engine/text.ts";
import { squareAt } from "../content/board.ts";
import {
  type CardId,
  dearestFirst,
  KINDS,
  LINE_UP_KINDS,
  type LineUpKind,
  ofKind,
} from "../content/cards.ts";
import { pounds } from "../money.ts";
import { countGaps, gapsIn } from "../rules/holdings.ts";
import {
  matchingClub,
  sponsorPayout,
  teamPayout,
  whistlePayout,
} from "../rules/payouts.ts";
import { hasFinished } from "../rules/turns.ts";
import type { Owner, Tabletop, Team } from "../state.ts";
import { cardListed, clubOf } from "./names.ts";

export const KIND_CODES: Readonly<Record<LineUpKind, string>> = {
  goalkeeper: "GK",
  defender: "DEF",
  midfielder: "MID",
  forward: "FWD",
  manager: "BOSS",
};

function gapsOf(owner: Owner): [LineUpKind, number][] {
  const gaps = gapsIn(owner.loose);
  return LINE_UP_KINDS.filter((kind) => gaps[kind] > 0).map((kind) => [
    kind,
    gaps[kind],
  ]);
}

/** What the owner's next team lacks. */
export function needsOf(owner: Owner): Text {
  if (countGaps(owner.loose) === countGaps([])) return "a whole team";
  return listOf(gapsOf(owner).map(([kind, count]) => countOf(count, kind)));
}

const LONGEST_NEEDS = 32;

/** The same in one line of a phone, abbreviated if it must be. */
export function needsInBrief(owner: Owner): Text {
  const needs = needsOf(owner);
  if (needs.length <= LONGEST_NEEDS) return needs;
  return gapsOf(owner)
    .map(([kind, count]) =>
      count === 1 ? KIND_CODES[kind] : `${count} ${KIND_CODES[kind]}`,
    )
    .join(", ");
}

/** Whether another team could still earn the owner anything. */
export function isBuilding(table: Tabletop, owner: Owner): boolean {
  return table.phase.kind !== "over" && !hasFinished(table, owner);
}

export function whereabouts(table: Tabletop, owner: Owner): Text {
  if (hasFinished(table, owner)) return "Finished";
  const lap = owner.laps >= table.laps ? "Home" : `Lap ${owner.laps + 1}`;
  return `${lap}, on ${squareAt(owner.square).name} (${owner.square})${owner.missesTurn ? ", misses a turn" : ""}`;
}

export function incomeOf(owner: Owner): Text[] {
  const cups = owner.teams.filter(({ cup }) => cup).length;
  const sponsors = sponsorPayout(owner);
  return [
    ...(owner.teams.length > 0
      ? [
          `${countOf(owner.teams.length, "team")} paying ${pounds(whistlePayout(owner))} a lap`,
        ]
      : []),
    ...(cups > 0 ? [countOf(cups, "cup")] : []),
    ...(sponsors > 0 ? [`sponsors paying ${pounds(sponsors)}`] : []),
  ];
}

export function teamSummary(team: Team): Text {
  const club = matchingClub(team);
  const extras = [
    ...(["club", "stadium"] as const)
      .filter((kind) => ofKind(team.cards, kind).length > 0)
      .map((kind) => `a ${kind}`),
    ...(team.cup ? ["a cup"] : []),
    ...(club === null ? [] : [`the ${clubOf(club).name} bonus`]),
  ];
  return `${pounds(teamPayout(team))} a lap${extras.length > 0 ? `, with ${listOf(extras)}` : ""}`;
}

/** A line for each kind of card, or several where `split` breaks it up. */
export function cardsByKind(
  table: Tabletop,
  cards: readonly CardId[],
  split: (names: Text[]) => Text[][],
): Text[] {
  return KINDS.flatMap((kind) => {
    const names = dearestFirst(ofKind(cards, kind)).map((card) =>
      cardListed(table, card),
    );
    if (names.length === 0) return [];
    return split(names).map(
      (line) => `**${countOf(names.length, kind)}**: ${line.join(", ")}`,
    );
  });
}
