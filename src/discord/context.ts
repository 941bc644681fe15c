import {
  type BaseInteraction,
  type Message,
  MessageFlags,
  PermissionFlagsBits,
  type PermissionsBitField,
  type REST,
} from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../engine/result.ts";
import type { Text } from "../engine/text.ts";
import type { Drafts } from "../tables/drafts.ts";
import type { Act, Changed, Host } from "../tables/host.ts";
import type { Asker } from "../tables/life/requests.ts";
import type { Preferences } from "../tables/people/preferences.ts";
import type { Person } from "../tables/people/profile.ts";
import { type Hosted, namesAt, seatOf } from "../tables/seating.ts";
import type { Services } from "../tables/services.ts";
import type { Table } from "../tables/table.ts";
import {
  type CommandIds,
  markdown,
  type RenderOptions,
} from "./render/markdown.ts";

const NO_TABLE_HERE =
  "There is no table in this channel. /game new opens one, and /games finds yours.";
const NOT_YOUR_TABLE =
  "That belongs to a table somewhere else. /games finds yours.";

const nicknameSchema = z.union([
  z.object({ nickname: z.string() }).transform(({ nickname }) => nickname),
  z.object({ nick: z.string() }).transform(({ nick }) => nick),
]);

const unsavedSchema = z.union([
  z.object({ ok: z.literal(false) }),
  z.object({ value: z.object({ saved: z.literal(false) }) }),
]);

/** The services without their means of saving, which only `Context` hands out. */
interface Readers
  extends Pick<Services, "games" | "stats" | "clock" | "logger"> {
  readonly host: Pick<
    Host,
    "log" | "tablesOf" | "isTaken" | "hasRoomFor" | "hasRoomIn"
  >;
  readonly preferences: Pick<Preferences, "profile" | "setup">;
}

/** One command or click: who made it, where, and which tables it may reach from there. */
export class Context implements Asker {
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
  /** The private message that was clicked, which the reply will replace. */
  readonly tapped: Message | null;
  /** The same person sent exactly this a moment ago. */
  isRepeat = false;
  /** The table that the reply is about, for its names and colour. */
  subject: Hosted | null = null;
  /** To be called once the words of the reply are out, or never will be. */
  markReplied = (): void => {};
  private readonly replied = new Promise<void>((resolve) => {
    this.markReplied = resolve;
  });
  private saves = 0;

  constructor(
    interaction: BaseInteraction,
    private readonly all: Services,
    private readonly commands: CommandIds,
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
    this.drafts = all.newDrafts();
    const message =
      interaction.isMessageComponent() || interaction.isModalSubmit()
        ? interaction.message
        : null;
    this.tapped = message?.flags.has(MessageFlags.Ephemeral) ? message : null;
  }

  get services(): Readers {
    return this.all;
  }

  /** Lets a later failure be reported truly: as changing nothing, or not. */
  get hasSaved(): boolean {
    return this.saves > 0;
  }

  get renderOptions(): RenderOptions {
    const { subject, commands } = this;
    const names = subject ? namesAt(subject.table) : [];
    return { names, colour: subject?.game.colour, commands };
  }

  /** Whether the message that was clicked shows these words. */
  wasShown(text: Text): boolean {
    const { names, commands } = this.renderOptions;
    const written = markdown(text, names, commands);
    const embeds = this.tapped?.embeds ?? [];
    return embeds.some(({ description }) => description?.includes(written));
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
    const hosted = await this.all.host.readChannel(this.channelId);
    return hosted ? this.admit(hosted) : refuse(NO_TABLE_HERE);
  }

  async table(tableId: string): Promise<Result<Hosted>> {
    const hosted = await this.all.host.read(tableId);
    return hosted.ok ? this.admit(hosted.value) : hosted;
  }

  /** The only way to save anything. A job that is refused, or changes nothing, does not count. */
  async save<T>(job: (services: Services) => Promise<T>): Promise<T> {
    const result = await job(this.all);
    if (!unsavedSchema.safeParse(result).success) this.saves++;
    return result;
  }

  /** Changes a table whether or not it can be reached from here. */
  changeAnywhere<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.save(({ host }) => host.change(tableId, act));
  }

  change<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.changeAnywhere(tableId, (change) => {
      const admitted = this.admit(change);
      if (!admitted.ok) return admitted;
      if (change.table.channelId === this.channelId)
        change.table.mayAttachFiles = this.mayAttachFiles;
      this.all.outbox.giveWay(tableId, this.replied);
      return act(change);
    });
  }

  async changeHere<T>(act: Act<T>): Promise<Result<Changed<T>>> {
    const here = await this.tableHere();
    return here.ok ? this.change(here.value.table.id, act) : here;
  }

  /** Anybody in a table's channel may look at it. From elsewhere, only its players may. */
  private admit(hosted: Hosted): Result<Hosted> {
    if (!this.mayReach(hosted.table)) return refuse(NOT_YOUR_TABLE);
    this.subject = hosted;
    return ok(hosted);
  }

  mayReach(table: Table): boolean {
    if (this.guildId !== null && this.guildId !== table.guildId) return false;
    return (
      table.channelId === this.channelId || seatOf(table, this.userId) !== null
    );
  }
}
