import { setTimeout as sleep } from "node:timers/promises";
import {
  type BaseInteraction,
  type Message,
  MessageFlags,
  PermissionFlagsBits,
  type PermissionsBitField,
  type REST,
} from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { hasOldName, updateName } from "../../tables/actions/personal.ts";
import { hasHeldSeat } from "../../tables/model/holders.ts";
import type { Asker, Person, PingSettings } from "../../tables/model/person.ts";
import {
  backroomAt,
  type LoadedTable,
  namesAt,
  userIdsAt,
} from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import type { Preferences } from "../../tables/people/preferences.ts";
import type { Profile } from "../../tables/people/profile.ts";
import type { PickPacker } from "../../tables/runtime/pick-packer.ts";
import type { Services } from "../../tables/runtime/services.ts";
import type { Act, Changed, Tables } from "../../tables/runtime/tables.ts";
import { type Member, memberOf, membersNamedIn } from "../api/members.ts";
import { accessTo } from "../api/visibility.ts";
import {
  type CommandIds,
  markdown,
  type RenderOptions,
} from "../render/markdown.ts";

const NO_TABLE_HERE =
  "There is no table in this channel. /game new opens one, and /games finds yours.";
const NOT_YOUR_TABLE =
  "That belongs to a table somewhere else. /games finds yours.";

const PUBLISHING_PATIENCE_MS = 10_000;

const unsavedSchema = z.compile(
  z.union([
    z.object({ ok: z.literal(false) }),
    z.object({ value: z.object({ saved: z.literal(false) }) }),
  ]),
);

/** The services without their means of saving, which only `Context` hands out. */
interface Readers
  extends Pick<
    Services,
    "games" | "stats" | "replays" | "clock" | "chance" | "logger"
  > {
  readonly tables: Pick<
    Tables,
    | "log"
    | "mayChangeAllOf"
    | "readLastPlayed"
    | "tablesOf"
    | "finishedIn"
    | "openIn"
    | "readChannel"
    | "hasOpenTable"
    | "hasRoomFor"
    | "hasRoomIn"
  >;
  readonly preferences: Pick<Preferences, "profile" | "setup">;
  readonly tournaments: Pick<Services["tournaments"], "read" | "latestIn">;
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
  readonly managesEvents: boolean;
  readonly botPermissions: Readonly<PermissionsBitField>;
  /** False on a server that has the commands without the bot. */
  readonly botIsMember: boolean;
  readonly botId: string;
  readonly applicationId: string;
  readonly rest: REST;
  readonly drafts: PickPacker;
  /** The private message that was clicked, which the reply will replace. */
  readonly tapped: Message | null;
  /** The same person sent exactly this a moment ago. */
  isRepeat = false;
  /** The table that the reply is about, for its names and colour. */
  subject: LoadedTable | null = null;
  /** To be called once the words of the reply are out, or never will be. */
  markReplied = (): void => {};
  private readonly replied = new Promise<void>((resolve) => {
    this.markReplied = resolve;
  });
  private saves = 0;
  private listedId: string | null = null;
  private readonly named: readonly Member[];

  constructor(
    private readonly interaction: BaseInteraction,
    private readonly all: Services,
    private readonly commands: CommandIds,
  ) {
    const { user, member, channel, memberPermissions } = interaction;
    this.userId = user.id;
    this.name = memberOf(user, member).name;
    this.named = membersNamedIn(interaction);
    this.guildId = interaction.guildId;
    this.channelId = interaction.channelId ?? "";
    this.parentId = channel?.isThread() ? channel.parentId : null;
    this.moderator =
      memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
    this.managesServer =
      memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
    this.managesEvents =
      this.managesServer ||
      (memberPermissions?.has(PermissionFlagsBits.ManageEvents) ?? false);
    this.botPermissions = interaction.appPermissions;
    this.botIsMember = interaction.guild !== null;
    this.botId = interaction.client.user.id;
    this.applicationId = interaction.applicationId;
    this.rest = interaction.client.rest;
    this.drafts = all.newPickPacker();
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

  person(): Promise<Person> {
    return this.all.preferences.person(this.userId, this.name);
  }

  profile(): Promise<Profile> {
    return this.all.preferences.profile(this.userId);
  }

  updateProfile(update: Partial<Profile>): Promise<Profile> {
    return this.save(({ preferences }) =>
      preferences.updateProfile(this.userId, update),
    );
  }

  updatePingSettings(update: Partial<PingSettings>): Promise<Profile> {
    return this.save(({ preferences }) =>
      preferences.updatePingSettings(this.userId, update),
    );
  }

  /** Somebody whom the command or menu named, if they may be offered a seat. */
  async invitee(userId: string): Promise<Result<Member>> {
    const member = this.named.find((each) => each.userId === userId);
    if (!member) return refuse("That is not one of the choices.");
    const name = verbatim(member.name);
    if (member.isBot)
      return refuse(`${name} is a bot, and can't take a seat. Name a person.`);
    const { invitations } = await this.services.preferences.profile(userId);
    return invitations || userId === this.userId
      ? ok(member)
      : refuse(
          `${name} takes no invitations. They can still join a lobby themselves.`,
        );
  }

  async tableHere(): Promise<Result<LoadedTable>> {
    const loaded =
      (await this.all.tables.readChannel(this.channelId)) ??
      (await this.tableOfBackroom());
    return loaded ? this.look(loaded) : refuse(NO_TABLE_HERE);
  }

  async table(tableId: string): Promise<Result<LoadedTable>> {
    const loaded = await this.all.tables.read(tableId);
    if (!loaded.ok) return loaded;
    const { table } = loaded.value;
    if (table.status !== "over" || !(await this.maySee(table)))
      return this.look(loaded.value);
    this.subject = loaded.value;
    return loaded;
  }

  /** A table from a list, which can then be reached from here if this person may see it. */
  async listedTable(
    tableId: string,
    asModerator: boolean = false,
  ): Promise<Result<LoadedTable>> {
    const loaded = await this.all.tables.read(tableId);
    if (!loaded.ok) return loaded;
    if (await this.maySee(loaded.value.table, asModerator))
      this.listedId = tableId;
    return this.look(loaded.value);
  }

  /** The only way to save anything. A job that is refused, or changes nothing, does not count. */
  async save<T>(job: (services: Services) => Promise<T>): Promise<T> {
    const result = await job(this.all);
    if (!z.validate(unsavedSchema, result)) this.saves++;
    return result;
  }

  /** The table once its posts have been tried, or as it stands if Discord is slow over them. */
  async published(tableId: string): Promise<Result<LoadedTable>> {
    const { work, outbox, tables } = this.all;
    await Promise.race([
      work.start("Publishing", () =>
        outbox.flush(tableId, required(this.guildId, "server")),
      ),
      sleep(PUBLISHING_PATIENCE_MS, undefined, { ref: false }),
    ]);
    return tables.read(tableId);
  }

  /** Changes a table whether or not it can be reached from here. */
  changeAnywhere<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.save(({ tables }) =>
      tables.change(tableId, (change) => {
        change.actor = this.userId;
        return act(change);
      }),
    );
  }

  change<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.changeAnywhere(tableId, (change) => {
      const admitted = this.admit(change);
      if (!admitted.ok) return admitted;
      if (change.table.channelId === this.channelId)
        change.table.mayAttachFiles = this.mayAttachFiles;
      if (this.guildId !== null) updateName(change, this);
      this.all.outbox.waitForReply(tableId, this.replied);
      return act(change);
    });
  }

  async changeHere<T>(act: Act<T>): Promise<Result<Changed<T>>> {
    const here = await this.tableHere();
    return here.ok ? this.change(here.value.table.id, act) : here;
  }

  /** Only a table's players are in its back rooms, so it is one of theirs. */
  private async tableOfBackroom(): Promise<LoadedTable | undefined> {
    if (this.parentId === null) return undefined;
    const own = await this.all.tables.tablesOf(this.userId);
    return own.find(({ table }) => backroomAt(table, this.channelId));
  }

  /** Even a look brings the person's name up to date. Only in a server does Discord give their nickname. */
  private async look(loaded: LoadedTable): Promise<Result<LoadedTable>> {
    const admitted = this.admit(loaded);
    if (
      !admitted.ok ||
      this.guildId === null ||
      !hasOldName(loaded.table, this)
    )
      return admitted;
    const renamed = await this.all.tables.change(loaded.table.id, (change) =>
      updateName(change, this),
    );
    return renamed.ok ? this.admit(renamed.value.change) : renamed;
  }

  /** Anybody in a table's channel may look at it. From elsewhere, only its host and those who have a seat, or are offered one. */
  private admit(loaded: LoadedTable): Result<LoadedTable> {
    if (!this.mayReach(loaded.table)) return refuse(NOT_YOUR_TABLE);
    this.subject = loaded;
    return ok(loaded);
  }

  /**
   * Whether a list may show this person the table: they have played at it, or can see its channel.
   * Moderators also see the tables in private threads, until those are over.
   */
  async maySee(
    table: Table,
    asModerator: boolean = this.moderator,
  ): Promise<boolean> {
    if (this.guildId !== table.guildId) return false;
    if (hasHeldSeat(table, this.userId) || table.hostId === this.userId)
      return true;
    const { visibility, moderates } = await accessTo(
      this.interaction,
      table.channelId,
    );
    return visibility === "private"
      ? asModerator && moderates && table.status !== "over"
      : visibility === "visible";
  }

  /** Whether they are a moderator where the table is. `moderator` says only that they are one here. */
  async moderates({ channelId }: Table): Promise<boolean> {
    return (await accessTo(this.interaction, channelId)).moderates;
  }

  mayReach(table: Table): boolean {
    if (this.guildId !== null && this.guildId !== table.guildId) return false;
    const invited = [
      ...table.reserved,
      ...table.invitations.map(({ userId }) => userId),
    ];
    return (
      table.channelId === this.channelId ||
      table.id === this.listedId ||
      [...userIdsAt(table), table.hostId, ...invited].includes(this.userId)
    );
  }
}
