import type { Random } from "../../engine/random.ts";
import { done, ok, type Result, required } from "../../engine/result.ts";
import { closeTable } from "../../tables/actions/ending.ts";
import { offerSeat, startMatch } from "../../tables/actions/organising.ts";
import { emptyLobby } from "../../tables/model/lobby.ts";
import { emptySeats, type LoadedTable } from "../../tables/model/seats.ts";
import type { Preferences } from "../../tables/people/preferences.ts";
import type { Clock } from "../../tables/runtime/clock.ts";
import type { Eraser } from "../../tables/runtime/eraser.ts";
import { UnreadableTable } from "../../tables/runtime/snapshot.ts";
import type { Tables } from "../../tables/runtime/tables.ts";
import { followTable, nextSubstitute } from "./model/rounds.ts";
import {
  currentMatches,
  entrantNumbered,
  entrantOf,
  type LoadedTournament,
  type Match,
  matchName,
  type Tournament,
} from "./model/tournament.ts";
import type { Tournaments } from "./tournaments.ts";

/** Where a tournament's tables are played. Each throws when it is worth trying again soon. */
export interface Rooms {
  openRoom(tournament: Tournament, name: string): Promise<Result<string>>;
  /** The open ones that the bot has made under this name. */
  roomsNamed(tournament: Tournament, name: string): Promise<string[]>;
}

export interface MatchesParts {
  readonly tournaments: Tournaments;
  readonly tables: Tables;
  readonly preferences: Preferences;
  readonly eraser: Eraser;
  readonly rooms: Rooms;
  readonly clock: Clock;
  readonly chance: Random;
}

/** Keeps a round and its tables in step. Every step can be cut short and done again. */
export class Matches {
  constructor(private readonly parts: MatchesParts) {}

  /** Opens the match's thread and starts its game, each at most once. */
  async open(loaded: LoadedTournament, match: Match): Promise<Result<null>> {
    const { tournament, game } = loaded;
    const { tables, preferences, clock, chance } = this.parts;
    if ((await tables.read(match.tableId)).ok)
      return this.note(tournament, match, { opened: true });
    const people = await Promise.all(
      match.entrants
        .map((number) => entrantNumbered(tournament, number))
        .flatMap(({ userId, name, status }) =>
          userId !== null && status === "playing"
            ? preferences.person(userId, name)
            : [],
        ),
    );
    if (people.length === 0)
      return this.note(tournament, match, { scores: [] });
    const { guildId, mayAttachFiles, turnMs } = tournament;
    const allowed = await tables.hasRoomIn(guildId);
    const room = allowed.ok ? await this.roomFor(tournament, match) : allowed;
    if (!room.ok) return room;
    const venue = { guildId, channelId: room.value, mayAttachFiles };
    const table = emptyLobby(game, venue, turnMs, clock.now(), chance);
    const name = matchName(tournament, match);
    const opened = await tables.open(
      { game, table: { ...table, id: match.tableId } },
      (change) => startMatch(change, { ...tournament, name }, people),
    );
    // Somebody may have opened a table of their own in the thread first.
    const update = opened.ok ? { opened: true } : { channelId: null };
    await this.note(tournament, match, update, [
      tournament.organiserId,
      ...people.map(({ userId }) => userId),
    ]);
    return opened.ok ? done : opened;
  }

  /**
   * Scores the games that are over, having stopped the rest if `stop`, and offers empty seats.
   * Returns when each open offer runs out.
   */
  async follow(before: Tournament, stop: boolean): Promise<number[]> {
    const found = new Map<string, LoadedTable | null>();
    for (const { tableId, opened, scores } of currentMatches(before)) {
      if (!scores && (opened || stop))
        found.set(tableId, await this.tableOf(tableId, stop));
    }
    const after = await this.parts.tournaments.note(before.id, (tournament) => {
      for (const match of currentMatches(tournament)) {
        const loaded = found.get(match.tableId);
        if (loaded) followTable(tournament, match, loaded);
        else if (loaded === null) match.scores = [];
      }
    });
    const running = [...found.values()]
      .flatMap((loaded) => loaded?.table ?? [])
      .filter(({ status }) => status === "playing");
    for (const [index, table] of running.entries()) {
      const match = matchWithId(after, table.id);
      for (const seat of emptySeats(table)) {
        const substitute = nextSubstitute(after, match, running);
        const userId = substitute?.userId;
        if (!userId) break;
        const offered = await this.parts.tables.change(table.id, (change) =>
          offerSeat(change, seat, userId),
        );
        if (!offered.ok) continue;
        running[index] = offered.value.change.table;
        match.offeredTo.push(substitute.number);
        await this.note(after, match, { offeredTo: match.offeredTo }, [userId]);
      }
    }
    return running.flatMap(({ invitations }) =>
      invitations.map(({ closesAt }) => closesAt),
    );
  }

  /** `null` if it was never opened, or will not load and so cannot be scored. */
  private async tableOf(
    id: string,
    stop: boolean,
  ): Promise<LoadedTable | null> {
    const { tables } = this.parts;
    try {
      if (stop)
        await tables.change(id, (change) => {
          if (change.table.status !== "over") closeTable(change, "roundOver");
          return done;
        });
      const read = await tables.read(id);
      return read.ok ? read.value : null;
    } catch (error) {
      if (error instanceof UnreadableTable) return null;
      throw error;
    }
  }

  private async roomFor(
    tournament: Tournament,
    match: Match,
  ): Promise<Result<string>> {
    if (match.channelId !== null) return ok(match.channelId);
    const name = matchName(tournament, match);
    const leftOver = match.threadAsked
      ? await this.unusedRoom(tournament, name)
      : undefined;
    await this.note(tournament, match, { threadAsked: true });
    const room = leftOver
      ? ok(leftOver)
      : await this.parts.rooms.openRoom(tournament, name);
    if (room.ok) await this.note(tournament, match, { channelId: room.value });
    return room;
  }

  /** Discord may have made the thread just before the bot was stopped. */
  private async unusedRoom(
    tournament: Tournament,
    name: string,
  ): Promise<string | undefined> {
    for (const id of await this.parts.rooms.roomsNamed(tournament, name)) {
      if ((await this.parts.tables.readChannel(id)) === null) return id;
    }
    return undefined;
  }

  /** `named` have just been written into its table. An erasure that began since they were read may have missed that. */
  private async note(
    { id }: Tournament,
    { tableId }: Match,
    update: Partial<Match>,
    named: readonly (string | null)[] = [],
  ): Promise<Result<null>> {
    const after = await this.parts.tournaments.note(id, (tournament) => {
      Object.assign(matchWithId(tournament, tableId), update);
    });
    for (const userId of named)
      if (userId && userId !== after.organiserId && !entrantOf(after, userId))
        await this.parts.eraser.forgetAt(tableId, userId);
    return done;
  }
}

function matchWithId(tournament: Tournament, id: string): Match {
  return required(
    currentMatches(tournament).find(({ tableId }) => tableId === id),
    "match",
  );
}
