import { isLost } from "../../discord/api/channels.ts";
import type { Context } from "../../discord/routing/context.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { isFinished } from "./model/entering.ts";
import type { LoadedTournament, Tournament } from "./model/tournament.ts";
import { hasLostItsChannel } from "./model/tournament.ts";
import type { Edited } from "./tournaments.ts";

// Which tournament a command or a button is about, and who may run it.

export type Found = Result<LoadedTournament>;

/** The event of the table here, or else the latest of this channel or of the one that it is in. */
export async function tournamentHere(context: Context): Promise<Found> {
  const { channelId, parentId } = context.place;
  const { tables, tournaments } = context.services;
  const id = (await tables.readChannel(channelId))?.table.tournamentId;
  const loaded =
    (await tournaments.latestIn(channelId)) ??
    (id ? await tournaments.read(id) : null) ??
    (parentId ? await tournaments.latestIn(parentId) : null);
  return loaded
    ? ok(loaded)
    : refuse("There is no event in this channel. /event new opens one.");
}

export async function tournamentWithId(
  context: Context,
  id: string,
): Promise<Found> {
  const here = await tournamentHere(context);
  if (here.ok && here.value.tournament.id === id) return here;
  const loaded = await context.services.tournaments.read(id);
  if (!loaded)
    return refuse(
      "I have no record of that event. It may have begun after the backup that I was restored from. /event new opens another.",
    );
  const { channelId, parentId } = context.place;
  return [channelId, parentId].includes(loaded.tournament.channelId)
    ? ok(loaded)
    : refuse("That belongs to an event somewhere else.");
}

/** A ban keeps a member from running events too. */
export async function mayOrganise({
  caller,
  place,
  services,
}: Context): Promise<Result<null>> {
  return caller.managesEvents
    ? services.moderation.checkNotBanned(place.guildId ?? "", caller.userId)
    : refuse("That takes **Manage Events** or **Manage Server**.");
}

export function changeTournament<T>(
  context: Context,
  { id }: Tournament,
  edit: (tournament: Tournament) => Result<T>,
): Promise<Result<Edited<T>>> {
  return context.save(({ tournaments }) => tournaments.change(id, edit));
}

/**
 * The server's tournaments that cannot go on where they are, and so may be moved or ended from anywhere.
 * One whose channel is still there may be private, so elsewhere it is left to its organiser and to Manage Server.
 */
export async function stuckTournaments({
  services,
  place,
  caller,
}: Context): Promise<Tournament[]> {
  const stuck: Tournament[] = [];
  for (const { tournament } of await services.tournaments.openIn(
    place.guildId ?? "",
  )) {
    const { trouble, sheetRefusals, channelId, organiserId } = tournament;
    if (isFinished(tournament)) continue;
    const isHeldUp = trouble !== null || sheetRefusals > 0;
    const isTheirs = organiserId === caller.userId || caller.managesServer;
    if (
      (isHeldUp && isTheirs) ||
      hasLostItsChannel(tournament) ||
      (await isLost(place.rest, channelId))
    )
      stuck.push(tournament);
  }
  return stuck;
}
