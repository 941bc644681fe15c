import { FIRST_EDITION } from "../../../engine/editions.ts";
import {
  type CardId,
  cardOf,
  clubOfCard,
  faceValue,
} from "../content/cards.ts";
import { CLUBS } from "../content/clubs.ts";
import type { InEdition } from "../editions.ts";
import type { Owner, Team } from "../state.ts";

export const MATCHING_CARDS = 7;

/** A team of these cards, without a cup. */
export function teamOf({ edition }: InEdition, cards: readonly CardId[]): Team {
  return { cards, cup: false, ...(edition > FIRST_EDITION && { edition }) };
}

/** The club with seven or more of the team's cards, if there is one. */
export function matchingClub({
  cards,
  edition = FIRST_EDITION,
}: Team): number | null {
  const counts = new Array<number>(CLUBS.length).fill(0);
  for (const id of cards) {
    const club = clubOfCard({ edition }, id);
    if (club === null) continue;
    const count = (counts[club] ?? 0) + 1;
    if (count === MATCHING_CARDS) return club;
    counts[club] = count;
  }
  return null;
}

/** Face value, plus 10% for a cup and 10% for matching. */
export function teamPayout(team: Team): number {
  const tenths = 10 + Number(team.cup) + Number(matchingClub(team) !== null);
  return (faceValue(team.cards) / 10) * tenths;
}

/** What the owner collects at the Starting Whistle. */
export function whistlePayout(owner: Owner): number {
  return owner.teams.reduce((total, team) => total + teamPayout(team), 0);
}

export function sponsorPayout(owner: Owner): number {
  return owner.loose.reduce((total, id) => total + cardOf(id).payout, 0);
}
