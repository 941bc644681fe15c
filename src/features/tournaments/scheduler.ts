import { required } from "../../engine/result.ts";
import type { TournamentStore } from "../../store/tournaments.ts";
import { DAY, SECOND } from "../../tables/model/time.ts";
import { KeyedQueue } from "../../tables/runtime/queue.ts";
import type { TableServices } from "../../tables/runtime/services.ts";
import type { TournamentAnnouncer } from "./announcer.ts";
import type { Matches } from "./matches.ts";
import { refundOutages } from "./model/corrections.ts";
import { beginRound, isRoundDue, nightOf } from "./model/rounds.ts";
import type { Tournament } from "./model/tournament.ts";
import {
  currentMatches,
  hasLostItsChannel,
  type LoadedTournament,
  type Match,
} from "./model/tournament.ts";
import { failToOpenTable, givenUpAt, loseItsChannel } from "./model/trouble.ts";
import type { TournamentPublisher } from "./publisher.ts";
import type { Tournaments } from "./tournaments.ts";

interface SchedulerParts extends TableServices {
  readonly store: TournamentStore;
  readonly tournaments: Tournaments;
  readonly matches: Matches;
  readonly publisher: TournamentPublisher;
  readonly announcer: TournamentAnnouncer;
}

const MOST_PER_SWEEP = 3;
const LEASE_MS = 30 * SECOND;
/** A table takes about five requests, and Discord allows the whole bot fifty a second. */
const TABLES_A_SWEEP = 2;

function awaitsOpening({ opened, scores }: Match): boolean {
  return !opened && scores === null;
}

/** During sign-up only a daily look would notice a lost channel. It must not retry a sheet that has been given up on. */
function nextLookAt(
  { startsAt, sheetRefusals }: Tournament,
  now: number,
): number {
  return Math.min(
    startsAt ?? Infinity,
    sheetRefusals > 0 ? Infinity : now + DAY,
  );
}

/** Runs tournaments. It keeps nothing in memory: each wake sees what is left to do, and does some of it. */
export class TournamentScheduler {
  private readonly queue = new KeyedQueue();

  constructor(private readonly parts: SchedulerParts) {}

  /** Wakes a few of those that have fallen due on this process's servers. */
  async sweep(now: number): Promise<void> {
    const { store, uptime, work } = this.parts;
    const ours = (await store.due(now)).filter(
      ({ id, guildId }) =>
        uptime.servingSince(guildId) !== null && !this.queue.isBusy(id),
    );
    for (const { id } of ours.slice(0, MOST_PER_SWEEP))
      work.start("Running an event", () => this.wake(id));
  }

  /** After a failure the lease is left to run out, which brings the next try. */
  wake(id: string): Promise<void> {
    const { store, clock } = this.parts;
    return this.queue.run(id, async () => {
      const now = clock.now();
      if (!(await store.claim(id, now, now + LEASE_MS))) return;
      await this.giveBackDowntime(id);
      await this.watchChannel(await this.load(id));
      const offersEnd = await this.followRound(await this.load(id));
      await this.drawIfDue(await this.load(id));
      const nextStep = await this.openTables(await this.load(id));
      const nextPost = await this.parts.announcer.announce(await this.load(id));
      const alarm = Math.min(...offersEnd, nextStep, nextPost);
      await store.release(id, now, alarm === Infinity ? null : alarm);
    });
  }

  private async load(id: string): Promise<LoadedTournament> {
    return required(await this.parts.tournaments.read(id), "event");
  }

  private async giveBackDowntime(id: string): Promise<void> {
    const { tournaments, uptime, clock } = this.parts;
    // Any save catches up with the clock, which must come first.
    const before = await tournaments.update(id, () => {});
    const outages = await uptime.outagesOwed(before, clock.now());
    if (!outages) return;
    await tournaments.update(id, (tournament) =>
      refundOutages(tournament, outages, clock.now()),
    );
  }

  /** Stops a tournament whose channel is lost, and ends one that has been in trouble for too long. */
  private async watchChannel({
    tournament: before,
  }: LoadedTournament): Promise<void> {
    const { tournaments, publisher, clock } = this.parts;
    if (before.status === "over") return;
    const isLost =
      !hasLostItsChannel(before) && (await publisher.isLost(before.channelId));
    if (!isLost && !before.trouble) return;
    await tournaments.update(before.id, (tournament) => {
      if (isLost && tournament.channelId === before.channelId)
        loseItsChannel(tournament, clock.now());
      if (givenUpAt(tournament) <= clock.now()) tournament.status = "closing";
    });
  }

  private followRound({ tournament }: LoadedTournament): Promise<number[]> {
    const { matches, clock } = this.parts;
    const endsAt = tournament.rounds.at(-1)?.endsAt ?? Infinity;
    const isTimeUp = endsAt <= clock.now() && !hasLostItsChannel(tournament);
    return matches.follow(
      tournament,
      tournament.status === "closing" || isTimeUp,
    );
  }

  private async drawIfDue(loaded: LoadedTournament): Promise<void> {
    const { tournaments, preferences, clock, chance } = this.parts;
    const now = clock.now();
    if (!isRoundDue(loaded.tournament, now)) return;
    const nights = new Map<number, number | null>();
    for (const { number, userId } of loaded.tournament.entrants) {
      if (userId === null) continue;
      const { habits } = await preferences.profile(userId);
      nights.set(number, nightOf(habits, now));
    }
    await tournaments.update(loaded.tournament.id, (tournament) => {
      // Another process may have drawn it, if this one has outlasted its lease.
      if (isRoundDue(tournament, now))
        beginRound({ ...loaded, tournament }, nights, chance);
    });
  }

  /** Opens a few tables, and starts the round's clock after the last. Returns when there is more to do. */
  private async openTables(loaded: LoadedTournament): Promise<number> {
    const { tournaments, matches, clock } = this.parts;
    const { id, status, rounds, roundMs, trouble } = loaded.tournament;
    const current = rounds.at(-1);
    if (status === "over") return Infinity;
    const retryAt = trouble?.retryAt ?? Infinity;
    if (trouble && retryAt > clock.now())
      return Math.min(retryAt, givenUpAt(loaded.tournament));
    if (status === "entering")
      return nextLookAt(loaded.tournament, clock.now());
    if (status === "closing" || !current) return clock.now();
    if (current.endsAt !== null) return current.endsAt;

    let reason: string | undefined;
    const waiting = current.matches.filter(awaitsOpening);
    for (const match of waiting.slice(0, TABLES_A_SWEEP)) {
      const opened = await matches.open(loaded, match);
      if (!opened.ok) reason = opened.reason;
      if (reason) break;
    }
    const now = clock.now();
    await tournaments.update(id, (tournament) => {
      const round = required(tournament.rounds.at(-1), "round");
      if (reason) failToOpenTable(tournament, reason, now);
      else tournament.trouble = null;
      if (!currentMatches(tournament).some(awaitsOpening))
        round.endsAt = now + roundMs;
    });
    return now;
  }
}
