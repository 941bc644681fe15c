import { FIRST_EDITION } from "../../../engine/box.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import type { Owner, Team } from "../state.ts";

export const MATCHING_CARDS = 7;

/** A team of these cards, without a cup. */
export function teamOf(box: Box, cards: readonly CardId[]): Team {
  const { edition } = box;
  return { cards, cup: false, ...(edition > FIRST_EDITION && { edition }) };
}

/** The club with seven or more of the team's cards, if there is one. */
export function matchingClub(box: Box, { cards }: Team): number | null {
  const counts = new Array<number>(box.clubs.length).fill(0);
  for (const id of cards) {
    const club = cardOf(box, id).club;
    if (club === null) continue;
    const count = (counts[club] ?? 0) + 1;
    if (count === MATCHING_CARDS) return club;
    counts[club] = count;
  }
  return null;
}

/** Face value, plus 10% for a cup and 10% for matching. */
export function teamPayout(box: Box, team: Team): number {
  const tenths =
    10 + Number(team.cup) + Number(matchingClub(box, team) !== null);
  return (faceValue(box, team.cards) / 10) * tenths;
}

/** What the owner collects at the Starting Whistle. */
export function whistlePayout(box: Box, owner: Owner): number {
  return owner.teams.reduce((total, team) => total + teamPayout(box, team), 0);
}

export function sponsorPayout(box: Box, owner: Owner): number {
  return owner.loose.reduce((total, id) => total + cardOf(box, id).payout, 0);
}
