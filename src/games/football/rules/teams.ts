import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import type { Tabletop, Team } from "../state.ts";
import { ownerAt } from "./holdings.ts";
import { putInBin } from "./piles.ts";
import { changeOwner, type Objection, type Play } from "./play.ts";
import { giveUp, notLoose } from "./squads.ts";

/** A team takes one club and one stadium. */
export function hasRoomFor(box: Box, team: Team, card: CardId): boolean {
  const { kind } = cardOf(box, card);
  return (
    (kind === "club" || kind === "stadium") &&
    team.cards.every((id) => cardOf(box, id).kind !== kind)
  );
}

/** House rule: a card cannot be hidden in a team from an auction, an agreed deal or a fine. */
function checkUnclaimed(
  { phase, mover, agreed }: Tabletop,
  seat: Seat,
  card: CardId,
): Objection {
  if (phase.kind === "auction" && phase.cards.includes(card))
    return refuse(
      "That card is under the hammer. Wait for the auction to close.",
    );
  if (
    agreed.some(
      ({ give, take }) =>
        give.cards.includes(card) || take.cards.includes(card),
    )
  )
    return refuse("That card is spoken for in a deal that is waiting.");
  return phase.kind === "fine" && seat === mover
    ? refuse("Pay your fine first.")
    : null;
}

/** Every club or stadium that the seat could add to a team now. */
export function additionsFor(table: Tabletop, seat: Seat): MoveOf<"add">[] {
  const { loose, teams } = ownerAt(table, seat);
  const additions: MoveOf<"add">[] = [];
  for (const [index, team] of teams.entries()) {
    for (const card of loose) {
      if (
        hasRoomFor(table.box, team, card) &&
        !checkUnclaimed(table, seat, card)
      )
        additions.push({ type: "add", card, team: index });
    }
  }
  return additions;
}

export function addToTeam(
  play: Play,
  seat: Seat,
  { card, team: index }: MoveOf<"add">,
): Objection {
  const { loose, teams } = ownerAt(play.state, seat);
  const before = teams[index];
  if (before === undefined) return refuse("You have no such team.");
  if (!loose.includes(card)) return notLoose(play.state.box, card);
  const claim = checkUnclaimed(play.state, seat, card);
  if (claim) return claim;
  if (!hasRoomFor(play.state.box, before, card))
    return refuse(
      "A completed team takes one club, one stadium and nothing else.",
    );
  const team = { ...before, cards: [...before.cards, card] };
  giveUp(play, seat, [card]);
  changeOwner(play, seat, { teams: teams.with(index, team) });
  play.events.push({ type: "added", seat, card, team });
  return null;
}

/** One cup a team. House rule: it goes to the most valuable team without one. */
export function awardCup(play: Play, seat: Seat): boolean {
  const { teams } = ownerAt(play.state, seat);
  const [winner] = teams
    .filter(({ cup }) => !cup)
    .sort(
      (a, b) =>
        faceValue(play.state.box, b.cards) - faceValue(play.state.box, a.cards),
    );
  if (winner === undefined) return false;
  const team = { ...winner, cup: true };
  changeOwner(play, seat, { teams: teams.with(teams.indexOf(winner), team) });
  play.events.push({ type: "wonCup", seat, team });
  return true;
}

/** The newest team is lost. House rule: its cards go to the Bin, and its cup to nobody. */
export function relegate(play: Play, seat: Seat): boolean {
  const { teams } = ownerAt(play.state, seat);
  const team = teams.at(-1);
  if (team === undefined) return false;
  changeOwner(play, seat, { teams: teams.slice(0, -1) });
  putInBin(play, team.cards);
  play.events.push({ type: "relegated", seat, team });
  return true;
}
