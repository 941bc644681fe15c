import { done, ok, type Result, required } from "../../engine/result.ts";
import { closeTable } from "../../tables/actions/ending.ts";
import {
  moveMatch,
  offerSeat,
  startMatch,
  turnOut,
} from "../../tables/actions/organising.ts";
import { emptyLobby } from "../../tables/model/lobby.ts";
import { emptySeats, type LoadedTable } from "../../tables/model/seats.ts";
import type { TableServices } from "../../tables/runtime/services.ts";
import { UnreadableTable } from "../../tables/runtime/snapshot.ts";
import { followTable, nextSubstitute } from "./model/rounds.ts";
import {
  currentMatches,
  entrantNumbered,
  entrantOf,
  hasLostItsChannel,
  type LoadedTournament,
  type Match,
  matchName,
  type Tournament,
} from "./model/tournament.ts";
import type { TournamentPublisher } from "./publisher.ts";
import type { Tournaments } from "./tournaments.ts";

interface MatchesParts extends TableServices {
  readonly tournaments: Tournaments;
  readonly publisher: TournamentPublisher;
}

/** Keeps a round and its tables in step. Every step can be cut short and done again. */
export class Matches {
  constructor(private readonly parts: MatchesParts) {}

  /** Opens the match's thread and starts its game, each at most once. */
  async open(loaded: LoadedTournament, match: Match): Promise<Result<null>> {
    const { tournament, game } = loaded;
    const { tables, preferences, clock, chance } = this.parts;
    const existing = await tables.read(match.tableId);
    if (existing.ok) return this.reopen(tournament, match, existing.value);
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
      return this.update(tournament, match, { scores: [] });
    const { guildId, mayAttachFiles, turnMs } = tournament;
    const allowed = await tables.hasRoomIn(guildId);
    const thread = allowed.ok
      ? await this.threadFor(tournament, match)
      : allowed;
    if (!thread.ok) return thread;
    const venue = { guildId, channelId: thread.value, mayAttachFiles };
    const table = emptyLobby(game, venue, turnMs, clock.now(), chance);
    const name = matchName(tournament, match);
    const opened = await tables.open(
      { game, table: { ...table, id: match.tableId, rated: tournament.rated } },
      (change) => startMatch(change, { ...tournament, name }, people),
    );
    // Somebody may have opened a table of their own in the thread first.
    const update = opened.ok ? { opened: true } : { channelId: null };
    await this.update(tournament, match, update, [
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
      if (scores || !(opened || stop)) continue;
      found.set(tableId, await this.tableOf(before, tableId, stop));
    }
    const after = await this.parts.tournaments.update(
      before.id,
      (tournament) => {
        for (const match of currentMatches(tournament)) {
          const loaded = found.get(match.tableId);
          if (loaded) followTable(tournament, match, loaded);
          else if (loaded === null) match.scores = [];
        }
      },
    );
    if (hasLostItsChannel(after)) return [];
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
        await this.update(after, match, { offeredTo: match.offeredTo }, [
          userId,
        ]);
      }
    }
    return running.flatMap(({ invitations }) =>
      invitations.map(({ closesAt }) => closesAt),
    );
  }

  /** A table that exists already needs only a new thread, and that only if its own is lost. */
  private async reopen(
    tournament: Tournament,
    match: Match,
    { table }: LoadedTable,
  ): Promise<Result<null>> {
    const { tables, publisher } = this.parts;
    if (
      table.status === "playing" &&
      (await publisher.isLost(table.channelId))
    ) {
      const channelId =
        match.channelId === table.channelId ? null : match.channelId;
      const thread = await this.threadFor(tournament, { ...match, channelId });
      if (!thread.ok) return thread;
      await tables.change(table.id, (change) =>
        moveMatch(change, thread.value, tournament.isPrivate),
      );
    }
    return this.update(tournament, match, { opened: true });
  }

  /** Brings a table into line with its tournament. `null` if it was never opened, or will not load and so cannot be scored. */
  private async tableOf(
    tournament: Tournament,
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
      if (!read.ok) return null;
      const { players, invitations, status } = read.value.table;
      const unwanted = [...players, ...invitations].flatMap(({ userId }) =>
        userId && entrantOf(tournament, userId)?.removed ? userId : [],
      );
      let loaded = read.value;
      for (const userId of status === "playing" ? unwanted : []) {
        const changed = await tables.change(id, (change) =>
          turnOut(change, userId),
        );
        if (changed.ok) loaded = changed.value.change;
      }
      return loaded;
    } catch (error) {
      if (error instanceof UnreadableTable) return null;
      throw error;
    }
  }

  private async threadFor(
    tournament: Tournament,
    match: Match,
  ): Promise<Result<string>> {
    if (match.channelId !== null) return ok(match.channelId);
    const name = matchName(tournament, match);
    const leftOver = match.threadAsked
      ? await this.unusedThread(tournament, name)
      : undefined;
    await this.update(tournament, match, { threadAsked: true });
    const thread = leftOver
      ? ok(leftOver)
      : await this.parts.publisher.openThread(tournament, name);
    if (thread.ok)
      await this.update(tournament, match, { channelId: thread.value });
    return thread;
  }

  /** Discord may have made the thread just before the bot was stopped. */
  private async unusedThread(
    tournament: Tournament,
    name: string,
  ): Promise<string | undefined> {
    const { publisher, tables } = this.parts;
    for (const id of await publisher.threadsNamed(tournament, name))
      if ((await tables.readChannel(id)) === null) return id;
    return undefined;
  }

  /** `named` have just been written into its table. An erasure that began since they were read may have missed that. */
  private async update(
    { id }: Tournament,
    { tableId }: Match,
    update: Partial<Match>,
    named: readonly (string | null)[] = [],
  ): Promise<Result<null>> {
    const after = await this.parts.tournaments.update(id, (tournament) => {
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
