import {
  type BaseInteraction,
  PermissionFlagsBits,
  type PermissionsBitField,
  type REST,
} from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../engine/result.ts";
import type { Drafts } from "../tables/drafts.ts";
import type { Act, Changed } from "../tables/host.ts";
import type { Asker } from "../tables/life/requests.ts";
import type { Person } from "../tables/people/profile.ts";
import { type Hosted, namesAt, seatOf } from "../tables/seating.ts";
import type { Services } from "../tables/services.ts";
import type { Table } from "../tables/table.ts";

const NO_TABLE_HERE =
  "There is no table in this channel. /game new opens one, and /games finds yours.";
const NOT_YOUR_TABLE =
  "That belongs to a table somewhere else. /games finds yours.";

const nicknameSchema = z.union([
  z.object({ nickname: z.string() }).transform(({ nickname }) => nickname),
  z.object({ nick: z.string() }).transform(({ nick }) => nick),
]);

/** One command or click: who made it, where, and which tables it may reach from there. */
export class Call implements Asker {
  readonly userId: string;
  readonly name: string;
  /** `null` in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** The channel that this thread is in, or `null` outside threads. */
  readonly parentId: string | null;
  readonly moderator: boolean;
  readonly managesServer: boolean;
  readonly botPermissions: Readonly<PermissionsBitField>;
  readonly rest: REST;
  readonly drafts: Drafts;
  /** The names at the table that this call is about, for wording its reply. */
  names: readonly string[] = [];
  /** Whether anything has been saved, so that a later failure is not reported as changing nothing. */
  hasChanged = false;
  /** To be called once the words of the reply are out, or never will be. */
  markReplied = (): void => {};
  private readonly replied = new Promise<void>((resolve) => {
    this.markReplied = resolve;
  });

  constructor(
    interaction: BaseInteraction,
    readonly services: Services,
  ) {
    const { user, member, channel, memberPermissions } = interaction;
    this.userId = user.id;
    this.name = nicknameSchema.safeParse(member).data ?? user.displayName;
    this.guildId = interaction.guildId;
    this.channelId = interaction.channelId ?? "";
    this.parentId = channel?.isThread() ? channel.parentId : null;
    this.moderator =
      memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
    this.managesServer =
      memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
    this.botPermissions = interaction.appPermissions;
    this.rest = interaction.client.rest;
    this.drafts = services.newDrafts();
  }

  get mayAttachFiles(): boolean {
    return (
      this.guildId === null ||
      this.botPermissions.has(PermissionFlagsBits.AttachFiles)
    );
  }

  async person(): Promise<Person> {
    const { habits } = await this.services.preferences.profile(this.userId);
    return { userId: this.userId, name: this.name, habits };
  }

  async tableHere(): Promise<Result<Hosted>> {
    const hosted = await this.services.host.readChannel(this.channelId);
    return hosted ? this.admit(hosted) : refuse(NO_TABLE_HERE);
  }

  async table(tableId: string): Promise<Result<Hosted>> {
    const hosted = await this.services.host.read(tableId);
    return hosted.ok ? this.admit(hosted.value) : hosted;
  }

  async change<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    const changed = await this.services.host.change(tableId, (change) => {
      const admitted = this.admit(change);
      if (!admitted.ok) return admitted;
      if (change.table.channelId === this.channelId)
        change.table.mayAttachFiles = this.mayAttachFiles;
      this.services.outbox.giveWay(tableId, this.replied);
      return act(change);
    });
    if (changed.ok) {
      const { change, saved } = changed.value;
      this.names = namesAt(change.table);
      this.hasChanged ||= saved;
    }
    return changed;
  }

  async changeHere<T>(act: Act<T>): Promise<Result<Changed<T>>> {
    const here = await this.tableHere();
    return here.ok ? this.change(here.value.table.id, act) : here;
  }

  /** Anybody in a table's channel may look at it. From elsewhere, only its players may. */
  private admit(hosted: Hosted): Result<Hosted> {
    if (!this.mayReach(hosted.table)) return refuse(NOT_YOUR_TABLE);
    this.names = namesAt(hosted.table);
    return ok(hosted);
  }

  private mayReach(table: Table): boolean {
    if (this.guildId !== null && this.guildId !== table.guildId) return false;
    return (
      table.channelId === this.channelId || seatOf(table, this.userId) !== null
    );
  }
}
