import { done, type Result, refuse } from "../../../engine/result.ts";
import { timeOf } from "../../../engine/text.ts";
import { isFinished, OVER, type TournamentVenue } from "./entering.ts";
import {
  currentMatches,
  entrantOf,
  hasLostItsChannel,
  isSeated,
  stillIn,
  type Tournament,
  tell,
} from "./tournament.ts";

// What an organiser can do to a tournament. One who is playing in it must gain nothing by that.

export function startNow(tournament: Tournament, now: number): Result<null> {
  if (isFinished(tournament)) return refuse(OVER);
  if (tournament.status === "playing")
    return refuse("This event has started. /event standings shows the scores.");
  if (stillIn(tournament).length === 0)
    return refuse("Nobody has signed up yet.");
  tournament.startsAt = now;
  return done;
}

export function endEarly(tournament: Tournament, byId: string): Result<null> {
  if (isFinished(tournament)) return refuse(OVER);
  tournament.status = "closing";
  tournament.endedBy = entrantOf(tournament, byId)?.number ?? null;
  return done;
}

export function removeEntrant(
  tournament: Tournament,
  userId: string,
): Result<null> {
  if (isFinished(tournament)) return refuse(OVER);
  const entrant = entrantOf(tournament, userId);
  if (!entrant || entrant.removed) return refuse("They are not in this event.");
  entrant.status = "withdrawn";
  entrant.removed = true;
  tell(tournament, userId, "An organiser has removed you from this event.");
  return done;
}

/** What is left out stays as it is. */
export interface Edits {
  readonly name: string | undefined;
  readonly startsAt: number | undefined;
  readonly roundCount: number | undefined;
  /** Of the round that is being played. */
  readonly endsAt: number | undefined;
  readonly hasFinal: boolean | undefined;
}

function checkEdits(
  tournament: Tournament,
  edits: Edits,
  byId: string,
): Result<null> {
  const { rounds, organiserId } = tournament;
  const { name, startsAt, roundCount = tournament.roundCount, endsAt } = edits;
  const deadline = rounds.at(-1)?.endsAt ?? null;
  if (isFinished(tournament)) return refuse(OVER);
  // A name is erased along with whoever typed it, who is taken to be the organiser.
  if (name !== undefined && (organiserId ?? byId) !== byId)
    return refuse("Only its own organiser can change an event's **name**.");
  if (startsAt !== undefined && rounds.length > 0)
    return refuse(
      "This event has started. **deadline** changes when its round ends.",
    );
  if (roundCount < rounds.length)
    return refuse(
      `This is round ${rounds.length}, so it can't have fewer **rounds**. /event end stops it now.`,
    );
  if (endsAt !== undefined && deadline === null)
    return refuse("A round has no **deadline** until all its tables are open.");
  const shortens =
    roundCount < tournament.roundCount ||
    (endsAt ?? Infinity) < (deadline ?? 0);
  return shortens && rounds.length > 0 && entrantOf(tournament, byId)
    ? refuse(
        "You can't shorten an event that you are playing in. Ask somebody else who has **Manage Events**.",
      )
    : done;
}

function warnOfDeadline(tournament: Tournament, endsAt: number): void {
  const text = `This round now ends ${timeOf(endsAt)}, when your game is scored as it stands.`;
  for (const entrant of tournament.entrants)
    if (isSeated(tournament, entrant)) tell(tournament, entrant.userId, text);
}

export function edit(
  tournament: Tournament,
  edits: Edits,
  byId: string,
): Result<null> {
  const allowed = checkEdits(tournament, edits, byId);
  if (!allowed.ok) return allowed;
  const { name, startsAt, roundCount, endsAt, hasFinal } = edits;
  const round = tournament.rounds.at(-1);
  if (name !== undefined)
    Object.assign(tournament, { name, organiserId: byId });
  if (startsAt !== undefined)
    Object.assign(tournament, { startsAt, startPutOffMs: 0 });
  if (round && endsAt !== undefined) {
    if (endsAt < (round.endsAt ?? 0)) warnOfDeadline(tournament, endsAt);
    round.endsAt = endsAt;
  }
  tournament.roundCount = roundCount ?? tournament.roundCount;
  tournament.hasFinal = hasFinal ?? tournament.hasFinal;
  // A new name may be all that it took, so a table that would not open is tried at once.
  if (!hasLostItsChannel(tournament)) tournament.trouble = null;
  return done;
}

/** Each unfinished table is looked at again, to be given a new thread if it needs one. The round's clock starts afresh. */
export function moveTo(
  tournament: Tournament,
  venue: TournamentVenue,
): Result<null> {
  if (isFinished(tournament)) return refuse(OVER);
  const sheet =
    venue.channelId === tournament.channelId ? tournament.sheet : null;
  Object.assign(tournament, venue, { sheet, sheetRefusals: 0, trouble: null });
  const round = tournament.rounds.at(-1);
  if (round) round.endsAt = null;
  for (const match of currentMatches(tournament))
    match.opened &&= match.scores !== null;
  for (const { userId } of stillIn(tournament))
    tell(tournament, userId, `It carries on in <#${venue.channelId}>.`);
  return done;
}
