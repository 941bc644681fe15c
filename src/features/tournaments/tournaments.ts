import type { Game } from "../../engine/game.ts";
import {
  done,
  ok,
  type Result,
  refuse,
  required,
} from "../../engine/result.ts";
import type {
  TournamentRow,
  TournamentStore,
} from "../../store/tournaments.ts";
import type { ServerBoxes } from "../../tables/runtime/boxes.ts";
import type { Clock } from "../../tables/runtime/clock.ts";
import { KeyedQueue } from "../../tables/runtime/queue.ts";
import type { Timeline } from "../../tables/runtime/timeline.ts";
import { followCorrections } from "./model/corrections.ts";
import { forgetPerson, withdraw } from "./model/entering.ts";
import {
  type LoadedTournament,
  type Tournament,
  tournamentSchema,
} from "./model/tournament.ts";

export interface Edited<T> extends LoadedTournament {
  readonly value: T;
  readonly saved: boolean;
}

type Edit<T> = (tournament: Tournament) => Result<T>;

const MOST_CONFLICTS = 10;

/** The one path for every change to a tournament: queue, load, check, edit, save. */
export class Tournaments {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: TournamentStore,
    private readonly games: readonly Game[],
    private readonly boxes: ServerBoxes,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
  ) {}

  async read(id: string): Promise<LoadedTournament | null> {
    const row = await this.store.byId(id);
    return row && this.load(row);
  }

  async latestIn(channelId: string): Promise<LoadedTournament | null> {
    const row = await this.store.latestIn(channelId);
    return row && this.load(row);
  }

  async open(tournament: Tournament): Promise<Result<null>> {
    const { id, guildId, channelId } = tournament;
    const { corrections } = this.timeline;
    const data = JSON.stringify({ ...tournament, corrections });
    const row = { id, guildId, channelId, version: 1, data };
    return (await this.store.create(row, this.clock.now()))
      ? done
      : refuse(
          "This channel has an event already. Use another channel, or /event end.",
        );
  }

  /** For one that nobody has seen. */
  discard(id: string): Promise<void> {
    return this.store.delete(id);
  }

  /** A person's change, which the scheduler then follows up. */
  change<T>(id: string, edit: Edit<T>): Promise<Result<Edited<T>>> {
    return this.queue.run(id, () => this.attempt(id, edit, true));
  }

  /** The scheduler's own change. */
  async update(
    id: string,
    edit: (tournament: Tournament) => void,
  ): Promise<Tournament> {
    const noted = await this.queue.run(id, () =>
      this.attempt(id, (tournament) => ok(edit(tournament)), false),
    );
    if (!noted.ok) throw new Error(`Event ${id} is gone`);
    return noted.value.tournament;
  }

  /** Those of a server that are not over. One that will not load is left out, so that it stops no other. */
  async openIn(guildId: string): Promise<LoadedTournament[]> {
    const rows = await this.store.openIn(guildId);
    const loads = await Promise.allSettled(rows.map((row) => this.load(row)));
    return loads.flatMap((load) =>
      load.status === "fulfilled" ? load.value : [],
    );
  }

  /** Takes somebody out of all of a server's. */
  async expel(guildId: string, userId: string): Promise<void> {
    for (const { tournament } of await this.openIn(guildId))
      await this.change(tournament.id, (each) => withdraw(each, userId));
  }

  async forget(userId: string): Promise<void> {
    for (const id of await this.store.naming(userId)) {
      await this.change(id, (tournament) => forgetPerson(tournament, userId));
    }
  }

  private async load({ data }: TournamentRow): Promise<LoadedTournament> {
    const tournament = tournamentSchema.parse(JSON.parse(data));
    const game = this.games.find(({ id }) => id === tournament.game);
    const played = await this.boxes.pinned(
      tournament.guildId,
      required(game, "game"),
      tournament.box,
    );
    return { tournament, game: required(played, "box") };
  }

  private async attempt<T>(
    id: string,
    edit: Edit<T>,
    makesDue: boolean,
  ): Promise<Result<Edited<T>>> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const row = await this.store.byId(id);
      if (!row) return refuse("That event is gone.");
      const loaded = await this.load(row);
      const { corrections } = this.timeline;
      followCorrections(loaded.tournament, corrections, this.clock.now());
      const edited = edit(loaded.tournament);
      if (!edited.ok) return edited;
      const data = JSON.stringify(loaded.tournament);
      const { status, channelId } = loaded.tournament;
      const write = { ...row, channelId, data, open: status !== "over" };
      const saved = data !== row.data;
      if (!saved || (await this.store.save(write, makesDue)))
        return ok({ ...loaded, value: edited.value, saved });
    }
    throw new Error(`Event ${id} kept changing while it was being saved`);
  }
}
