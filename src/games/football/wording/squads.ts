import { countOf, listOf, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { clubOf, dearestFirst, ofKind, squareAt } from "../content/box.ts";
import {
  type CardId,
  KINDS,
  LINE_UP_KINDS,
  type LineUpKind,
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
import { cardListed } from "./names.ts";

export const KIND_CODES: Readonly<Record<LineUpKind, string>> = {
  goalkeeper: "GK",
  defender: "DEF",
  midfielder: "MID",
  forward: "FWD",
  manager: "BOSS",
};

function gapsOf(box: Box, owner: Owner): [LineUpKind, number][] {
  const gaps = gapsIn(box, owner.loose);
  return LINE_UP_KINDS.filter((kind) => gaps[kind] > 0).map((kind) => [
    kind,
    gaps[kind],
  ]);
}

/** What the owner's next team lacks. */
export function needsOf(box: Box, owner: Owner): Text {
  if (countGaps(box, owner.loose) === countGaps(box, [])) return "a whole team";
  return listOf(
    gapsOf(box, owner).map(([kind, count]) => countOf(count, kind)),
  );
}

const LONGEST_NEEDS = 32;

/** The same in one line of a phone, abbreviated if it must be. */
export function needsInBrief(box: Box, owner: Owner): Text {
  const needs = needsOf(box, owner);
  if (needs.length <= LONGEST_NEEDS) return needs;
  return gapsOf(box, owner)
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
  return `${lap}, on ${squareAt(table.box, owner.square).name} (${owner.square})${owner.missesTurn ? ", misses a turn" : ""}`;
}

export function incomeOf(box: Box, owner: Owner): Text[] {
  const cups = owner.teams.filter(({ cup }) => cup).length;
  const sponsors = sponsorPayout(box, owner);
  return [
    ...(owner.teams.length > 0
      ? [
          `${countOf(owner.teams.length, "team")} paying ${pounds(whistlePayout(box, owner))} a lap`,
        ]
      : []),
    ...(cups > 0 ? [countOf(cups, "cup")] : []),
    ...(sponsors > 0 ? [`sponsors paying ${pounds(sponsors)}`] : []),
  ];
}

export function teamSummary(box: Box, team: Team): Text {
  const club = matchingClub(box, team);
  const extras = [
    ...(["club", "stadium"] as const)
      .filter((kind) => ofKind(box, team.cards, kind).length > 0)
      .map((kind) => `a ${kind}`),
    ...(team.cup ? ["a cup"] : []),
    ...(club === null ? [] : [`the ${clubOf(box, club).name} bonus`]),
  ];
  return `${pounds(teamPayout(box, team))} a lap${extras.length > 0 ? `, with ${listOf(extras)}` : ""}`;
}

/** A line for each kind of card, or several where `split` breaks it up. */
export function cardsByKind(
  table: Tabletop,
  cards: readonly CardId[],
  split: (names: Text[]) => Text[][],
): Text[] {
  return KINDS.flatMap((kind) => {
    const names = dearestFirst(table.box, ofKind(table.box, cards, kind)).map(
      (card) => cardListed(table.box, card),
    );
    if (names.length === 0) return [];
    return split(names).map(
      (line) => `**${countOf(names.length, kind)}**: ${line.join(", ")}`,
    );
  });
}
