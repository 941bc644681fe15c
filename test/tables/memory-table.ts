import { pino } from "pino";
import { think } from "../../src/app/workers/task.ts";
import type { Thinker } from "../../src/engine/computer.ts";
import type { Game } from "../../src/engine/game.ts";
import type { Options } from "../../src/engine/options.ts";
import { done, type Result, required } from "../../src/engine/result.ts";
import { plainText, type Text } from "../../src/engine/text.ts";
import { searchMoves } from "../../src/features/play/move-search.ts";
import { guillotines } from "../../src/games/guillotines/index.ts";
import type { CountedPing } from "../../src/store/pings.ts";
import { runDueAlarms } from "../../src/tables/actions/alarms.ts";
import { join, setOptions } from "../../src/tables/actions/lobby.ts";
import { answer } from "../../src/tables/actions/moves.ts";
import { startGame } from "../../src/tables/actions/opening.ts";
import {
  type Delivery,
  recordDelivery,
} from "../../src/tables/announce/delivery.ts";
import { Change } from "../../src/tables/model/change.ts";
import { textOf } from "../../src/tables/model/holders.ts";
import { emptyLobby } from "../../src/tables/model/lobby.ts";
import { type Entry, storyOf } from "../../src/tables/model/log.ts";
import {
  DEFAULT_PING_SETTINGS,
  type Person,
  type PingSettings,
} from "../../src/tables/model/person.ts";
import {
  addresseesOf,
  type Post,
  postSchema,
} from "../../src/tables/model/posts.ts";
import { questionsFor } from "../../src/tables/model/questions.ts";
import {
  awaitedSeats,
  namesAt,
  playerIn,
  seatOf,
  seatsWhere,
} from "../../src/tables/model/seats.ts";
import { type Table, tableSchema } from "../../src/tables/model/table.ts";
import { DAY } from "../../src/tables/model/time.ts";
import { settle } from "../../src/tables/runtime/settle.ts";
import { position } from "../games/guillotines/position.ts";
import { testChance } from "../harness/seed.ts";

const NOON = Date.parse("2027-01-11T12:00:00Z");

const thinker: Thinker = {
  choose: async (game, view, decision, mindset) =>
    think(game, { gameId: game.id, view, decision, ...mindset }),
};
const automation = {
  thinker,
  logger: pino({ enabled: false }),
};

/** Their id is their name. */
export function person(name: string, more: Partial<Person> = {}): Person {
  return {
    userId: name,
    name,
    habits: DEFAULT_PING_SETTINGS,
    awayUntil: null,
    ...more,
  };
}

/** An action as a member asks for it, so that its pings count against them. */
export function by<T>(name: string, action: (change: Change) => Result<T>) {
  return (change: Change) => {
    change.actor = name;
    return action(change);
  };
}

/** A post as its readers meet it. */
export interface Sent {
  readonly post: Post;
  readonly pings: readonly string[];
  readonly text: string;
}

/** A table with no Discord and no database: every change is settled, stored as JSON, and its posts delivered. */
export class MemoryTable {
  table: Table;
  now = NOON;
  readonly log: Entry[] = [];
  /** What went out since the last `act` or `pass` began. */
  sent: Sent[] = [];
  /** Set it to make the channel refuse posts. */
  refusesPosts = false;
  /** The settings of people with no seat. */
  readonly settings = new Map<string, PingSettings>();
  /** The pings that count against members. Tables may share the list. */
  counted: (CountedPing & { tableId: string })[] = [];

  constructor(
    readonly game: Game,
    turnMs: number | null = DAY,
  ) {
    const venue = { guildId: "1", channelId: "2", mayAttachFiles: true };
    this.table = emptyLobby(game, venue, turnMs, NOON, testChance());
  }

  /** Seats the people, the first as host. */
  static async lobby(
    game: Game,
    people: readonly (string | Person)[],
    turnMs: number | null = DAY,
  ) {
    const at = new MemoryTable(game, turnMs);
    for (const each of people)
      await at.do((change) =>
        join(change, typeof each === "string" ? person(each) : each),
      );
    return at;
  }

  static async game(
    game: Game,
    people: readonly (string | Person)[] = ["Ann", "Bob", "Cat"],
    turnMs: number | null = DAY,
    options: Options = {},
  ) {
    const at = await MemoryTable.lobby(game, people, turnMs);
    await at.do((change) => setOptions(change, options));
    await at.do(startGame);
    return at;
  }

  /** Billionaires & Guillotines in a given position, with Ann on turn. */
  static async position(
    layout: Parameters<typeof position>[0] = {},
    turnMs: number | null = DAY,
  ) {
    const { state } = position(layout);
    const people = ["Ann", "Bob", "Cat", "Dan", "Eve"].slice(
      0,
      state.players.length,
    );
    const at = await MemoryTable.game(guillotines, people, turnMs, {
      level: state.level,
    });
    await at.rearrange(state);
    return at;
  }

  async rearrange(state: unknown): Promise<void> {
    await this.do(({ table }) => {
      Object.assign(required(table.play, "game"), { state, recent: null });
      for (const player of table.players)
        Object.assign(player, { asked: [], wait: null });
      return done;
    });
  }

  get awaited(): string[] {
    return awaitedSeats(this.table).map(
      (seat) => playerIn(this.table, seat).name,
    );
  }

  /** Everybody whom the last `act` or `pass` pinged. */
  get pinged(): string[] {
    return this.sent.flatMap(({ pings }) => pings);
  }

  /** All the words that it sent. */
  get told(): string {
    return this.sent.map(({ text }) => text).join("\n");
  }

  seat(name: string): number {
    return required(seatOf(this.table, name), `seat of ${name}`);
  }

  plain(...lines: readonly Text[]): string {
    return plainText(lines.join("\n"), namesAt(this.table));
  }

  /** `/log`, as this person or a spectator reads it. */
  story(name = ""): string {
    return this.plain(...storyOf(this, this.log, seatOf(this.table, name)));
  }

  act<T>(action: (change: Change) => Result<T>): Promise<Result<T>> {
    this.sent = [];
    return this.change(action);
  }

  /** An action that must not be refused. */
  async do<T>(action: (change: Change) => Result<T>): Promise<T> {
    const acted = await this.act(action);
    if (!acted.ok) throw new Error(acted.reason);
    return acted.value;
  }

  /** The reason for which an action is refused, if it is. */
  async refusal(
    action: (change: Change) => Result<unknown>,
  ): Promise<string | null> {
    const acted = await this.act(action);
    return acted.ok ? null : this.plain(acted.reason);
  }

  /** Makes the first move that each search finds. */
  async play(name: string, ...searches: string[]): Promise<void> {
    for (const typed of searches) {
      const seat = this.seat(name);
      const search = { typed, names: namesAt(this.table), most: 1 };
      const [found] = searchMoves(questionsFor(this, seat), search).moves;
      const { question, picks } = required(found, `move "${typed}"`);
      await this.do(
        by(name, (change) => answer(change, seat, question, picks)),
      );
    }
  }

  /** Lets time pass, and runs each alarm when it is due. */
  async pass(ms: number): Promise<void> {
    this.sent = [];
    const end = this.now + ms;
    while (this.table.dueAt !== null && this.table.dueAt <= end) {
      this.now = Math.max(this.now, this.table.dueAt);
      await this.change((change) => {
        runDueAlarms(change);
        return done;
      });
    }
    this.now = end;
  }

  private async change<T>(
    action: (change: Change) => Result<T>,
  ): Promise<Result<T>> {
    const table = tableSchema.parse(JSON.parse(JSON.stringify(this.table)));
    if (table.play)
      table.play.state = this.game.rules.stateSchema.parse(table.play.state);
    const change = new Change(table, this.game, this.now);
    const acted = action(change);
    if (!acted.ok) return acted;
    const settled = await settle(change, automation, {
      settingsOf: async (userId) =>
        this.settings.get(userId) ?? DEFAULT_PING_SETTINGS,
      pingsCausedBy: async (userId, since) =>
        this.counted.filter(({ byId, at }) => byId === userId && at > since),
    });
    if (!settled.ok) return settled;
    const tableId = change.table.id;
    const { answered, added } = change.pings;
    const stillCounted = this.counted.filter(
      (ping) =>
        ping.tableId !== tableId ||
        !answered.some(
          ({ toId, secret }) => toId === ping.toId && secret === ping.secret,
        ),
    );
    this.counted.splice(
      0,
      Infinity,
      ...stillCounted,
      ...added.map((ping) => ({ ...ping, tableId })),
    );
    this.table = change.table;
    this.log.push(...change.entries);
    for (const { number, post } of change.posts)
      await this.deliver(
        number,
        postSchema.parse(JSON.parse(JSON.stringify(post))),
      );
    return acted;
  }

  private async deliver(number: number, post: Post): Promise<void> {
    const pinged = seatsWhere(
      this.table,
      ({ wait }) => wait?.calledBy === number,
    );
    const isDm =
      post.kind === "call" ||
      (post.kind === "notice" && post.route !== "channel");
    const messageId = String(number);
    let delivery: Delivery = {
      fate: "sent",
      sentAs: { channelId: "2", messageId },
    };
    if (post.kind === "table")
      delivery = {
        fate: "sent",
        message: { id: messageId, story: post.story },
      };
    if (this.refusesPosts && !isDm) delivery = { fate: "unreachable" };
    else if (!("channelId" in post)) this.sent.push(this.asSent(post, pinged));
    await this.change((change) => {
      recordDelivery(change, { number, post, pinged }, delivery);
      return done;
    });
  }

  private asSent(post: Post, pinged: readonly number[]): Sent {
    const { table } = this;
    const pings = pinged.flatMap((seat) => playerIn(table, seat).userId ?? []);
    if (post.kind === "call") return { post, pings, text: "" };
    if (post.kind === "notice") pings.push(...addresseesOf(post));
    if (post.kind === "table") pings.push(...(post.invite?.userIds ?? []));
    const lines = post.kind === "table" ? post.story : [post];
    return {
      post,
      pings,
      text: this.plain(...lines.map((line) => textOf(table, line))),
    };
  }
}
