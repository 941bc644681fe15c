import { setTimeout as sleep } from "node:timers/promises";
import type { BaseInteraction } from "discord.js";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import { hasOldName, updateName } from "../../tables/actions/personal.ts";
import { hasHeldSeat } from "../../tables/model/holders.ts";
import {
  backroomAt,
  type LoadedTable,
  userIdsAt,
} from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import type { Act, Changed } from "../../tables/runtime/tables.ts";
import type { Place } from "../api/place.ts";
import type { Access } from "../api/visibility.ts";
import { accessTo } from "../api/visibility.ts";
import type { Caller } from "./caller.ts";
import type { PendingReply } from "./pending-reply.ts";
import type { Saver } from "./saving.ts";

const NO_TABLE_HERE =
  "There is no table in this channel. /game new opens one, and /games finds yours.";
const NOT_YOUR_TABLE =
  "That belongs to a table somewhere else. /games finds yours.";

const PUBLISHING_PATIENCE_MS = 10_000;

/** Reads and changes the tables that the caller may reach from where they are, and refuses any other. */
export class TableAccess {
  private listedId: string | null = null;

  constructor(
    private readonly interaction: BaseInteraction,
    private readonly caller: Caller,
    private readonly place: Place,
    private readonly reply: PendingReply,
    private readonly saver: Saver,
  ) {}

  async here(): Promise<Result<LoadedTable>> {
    const loaded =
      (await this.saver.services.tables.readChannel(this.place.channelId)) ??
      (await this.tableOfBackroom());
    return loaded ? this.look(loaded) : refuse(NO_TABLE_HERE);
  }

  async withId(tableId: string): Promise<Result<LoadedTable>> {
    const loaded = await this.saver.services.tables.read(tableId);
    if (!loaded.ok) return loaded;
    const { table } = loaded.value;
    if (table.status !== "over" || !(await this.maySee(table)))
      return this.look(loaded.value);
    this.reply.about = loaded.value;
    return loaded;
  }

  /** A table from a list, which can then be reached from here if this person may see it. */
  async listed(tableId: string): Promise<Result<LoadedTable>> {
    const loaded = await this.saver.services.tables.read(tableId);
    if (!loaded.ok) return loaded;
    if (await this.maySee(loaded.value.table)) this.listedId = tableId;
    return this.look(loaded.value);
  }

  /** The table once its posts have been tried, or as it stands if Discord is slow over them. */
  async published(tableId: string): Promise<Result<LoadedTable>> {
    const { work, outbox, tables } = this.saver.services;
    await Promise.race([
      work.start("Publishing", () =>
        outbox.flush(tableId, required(this.place.guildId, "server")),
      ),
      sleep(PUBLISHING_PATIENCE_MS, undefined, { ref: false }),
    ]);
    return tables.read(tableId);
  }

  /** Changes a table whether or not it can be reached from here. */
  changeAnywhere<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.saver.save(({ tables }) =>
      tables.change(tableId, (change) => {
        change.actor = this.caller.userId;
        return act(change);
      }),
    );
  }

  change<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.changeAnywhere(tableId, (change) => {
      const admitted = this.admit(change);
      if (!admitted.ok) return admitted;
      if (change.table.channelId === this.place.channelId)
        change.table.mayAttachFiles = this.place.mayAttachFiles;
      if (this.place.guildId !== null) updateName(change, this.caller);
      this.saver.services.outbox.waitForReply(tableId, this.reply.sent);
      return act(change);
    });
  }

  async changeHere<T>(act: Act<T>): Promise<Result<Changed<T>>> {
    const here = await this.here();
    return here.ok ? this.change(here.value.table.id, act) : here;
  }

  /** Only a table's players are in its back rooms, so it is one of theirs. */
  private async tableOfBackroom(): Promise<LoadedTable | undefined> {
    if (this.place.parentId === null) return undefined;
    const own = await this.saver.services.tables.tablesOf(this.caller.userId);
    return own.find(({ table }) => backroomAt(table, this.place.channelId));
  }

  /** Even a look brings the person's name up to date. Only in a server does Discord give their nickname. */
  private async look(loaded: LoadedTable): Promise<Result<LoadedTable>> {
    const admitted = this.admit(loaded);
    if (
      !admitted.ok ||
      this.place.guildId === null ||
      !hasOldName(loaded.table, this.caller)
    )
      return admitted;
    const renamed = await this.saver.services.tables.change(
      loaded.table.id,
      (change) => updateName(change, this.caller),
    );
    return renamed.ok ? this.admit(renamed.value.change) : renamed;
  }

  /** Anybody in a table's channel may look at it. From elsewhere, only its host and those who have a seat, or are offered one. */
  private admit(loaded: LoadedTable): Result<LoadedTable> {
    if (!this.mayReach(loaded.table)) return refuse(NOT_YOUR_TABLE);
    this.reply.about = loaded;
    return ok(loaded);
  }

  /** Whether a list may show this person the table: they have played at it, or can see its channel. */
  async maySee(table: Table): Promise<boolean> {
    const { userId } = this.caller;
    if (this.place.guildId !== table.guildId) return false;
    return (
      hasHeldSeat(table, userId) ||
      table.hostId === userId ||
      (await this.access(table)).sees
    );
  }

  /** Whether they are a moderator where the table is. `moderator` says only that they are one here. */
  async moderates(table: Table): Promise<boolean> {
    return (await this.access(table)).moderates;
  }

  /** An open table whose channel the bot has lost is left to the whole server's moderators, so that it can be ended. */
  private async access(table: Table): Promise<Access> {
    const access = await accessTo(this.interaction, table.channelId);
    const rescues = this.caller.moderatesServer && table.status !== "over";
    return access ?? { sees: rescues, moderates: rescues };
  }

  mayReach(table: Table): boolean {
    if (this.place.guildId !== null && this.place.guildId !== table.guildId)
      return false;
    const invited = [
      ...table.reserved,
      ...table.invitations.map(({ userId }) => userId),
    ];
    return (
      table.channelId === this.place.channelId ||
      table.id === this.listedId ||
      [...userIdsAt(table), table.hostId, ...invited].includes(
        this.caller.userId,
      )
    );
  }
}
