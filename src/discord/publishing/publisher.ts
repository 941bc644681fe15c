import { EventEmitter } from "node:events";
import {
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { required } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Delivery } from "../../tables/announce/delivery.ts";
import { textOf } from "../../tables/model/holders.ts";
import type {
  Line,
  MessageRef,
  Notice,
  TablePost,
} from "../../tables/model/posts.ts";
import {
  type LoadedTable,
  namesAt,
  playerIn,
} from "../../tables/model/seats.ts";
import type { OutgoingPost, Sender } from "../../tables/runtime/outbox.ts";
import type { DmChannels } from "../api/dm-channels.ts";
import { isRefusal } from "../api/errors.ts";
import { tendThread } from "../api/threads.ts";
import {
  type CommandIds,
  markdown,
  paginate,
  type RenderOptions,
} from "../render/markdown.ts";
import {
  BLANK,
  CONTENT_LENGTH,
  createdSchema,
  type Payload,
  requestFor,
} from "../render/payload.ts";
import { rolePing, rolePingChannel } from "./role-ping.ts";
import { shrunkText, storyText, tableText } from "./table-text.ts";

/** What is left of a message for its story, once the mentions have their room. */
const STORY_LENGTH = CONTENT_LENGTH - 500;

/** No plainer message would get through these either. */
const NO_WAY_IN: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.ThreadLocked,
];

/** Stands in for words that Discord will not take, as when AutoMod objects to a note or a name. */
const UNPRINTABLE_START = "Something happened that I may not print here.";
const UNPRINTABLE = `${UNPRINTABLE_START} /log has it.`;

const sentSchema = createdSchema.extend({
  content: z.string(),
  embeds: z.array(z.unknown()),
});
type Sent = z.infer<typeof sentSchema>;

/** What the public messages look like. They carry features' buttons, so the publisher is handed them. */
export interface PublicMessages {
  /** Ways to show the table, from the best to the plainest, in case Discord refuses one. */
  table(outgoing: OutgoingPost, logger: Logger): Promise<Payload[]>;
  noticeInChannel(loaded: LoadedTable, notice: Notice): Payload;
  noticeByDm(loaded: LoadedTable, notice: Notice): Payload;
  pingByDm(outgoing: OutgoingPost, seat: Seat, news: readonly Text[]): Payload;
}

/** Sends the outbox's posts to Discord. It raises `background` for what no turn should wait on. */
export class Publisher
  extends EventEmitter<{
    background: [what: string, job: () => Promise<unknown>];
    /** These seats are keeping the table waiting, and their players may have left the server. */
    awaited: [OutgoingPost, seats: readonly Seat[]];
    /** The table is in a new message, at the bottom of its channel. */
    tablePosted: [OutgoingPost];
  }>
  implements Sender
{
  constructor(
    private readonly messages: PublicMessages,
    private readonly rest: REST,
    private readonly dms: DmChannels,
    private readonly commands: CommandIds,
    private readonly logger: Logger,
  ) {
    super();
  }

  async deliver(outgoing: OutgoingPost): Promise<Delivery> {
    const { post, table, pinged, reminded } = outgoing;
    // A whole tournament waits for its slowest table, so there nobody is given until their first reminder.
    this.emit(
      "awaited",
      outgoing,
      table.tournamentId === null ? reminded : pinged,
    );
    try {
      if (post.kind === "table")
        return await this.deliverInvitingRole(outgoing, post);
      if (post.kind === "notice")
        return await this.deliverNotice(outgoing, post);
      if (post.kind === "closedNotice") {
        this.rewriteLater(outgoing, post.message, {
          text: textOf(table, post),
        });
        return { fate: "sent" };
      }
      if ("channelId" in post) {
        await tendThread(this.rest, post);
        return { fate: "sent" };
      }
      if (!pinged.includes(post.seat)) return { fate: "sent" };
      const ping = this.messages.pingByDm(outgoing, post.seat, post.news);
      return await this.sendDm(outgoing, playerIn(table, post.seat).userId, {
        ...ping,
        nonce: outgoing.nonce,
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.logger.warn(
        { err: error, table: table.id },
        "Discord will not take a table's messages",
      );
      return { fate: "unreachable" };
    }
  }

  private optionsFor({ table, game }: LoadedTable): RenderOptions {
    return {
      names: namesAt(table),
      colour: game.colour,
      commands: this.commands,
    };
  }

  private lengthOf({ table }: LoadedTable, story: readonly Line[]): number {
    return markdown(storyText(table, story), namesAt(table), this.commands)
      .length;
  }

  /** Sends the first of these that Discord will take. */
  private async send(
    loaded: LoadedTable,
    channelId: string,
    [best, ...plainer]: readonly Payload[],
  ): Promise<Sent> {
    try {
      const route = Routes.channelMessages(channelId);
      const request = requestFor(
        required(best, "message"),
        this.optionsFor(loaded),
      );
      return sentSchema.parse(await this.rest.post(route, request));
    } catch (error) {
      if (
        !isRefusal(error) ||
        NO_WAY_IN.includes(error.code) ||
        plainer.length === 0
      )
        throw error;
      this.logger.warn(
        { err: error, channel: channelId },
        "Discord refused a message, so it is sent plainer",
      );
      return this.send(loaded, channelId, plainer);
    }
  }

  private async sendDm(
    loaded: LoadedTable,
    userId: string | null,
    payload: Payload,
  ): Promise<Delivery> {
    try {
      return await this.dms.use(
        required(userId, "person"),
        async (channelId) => {
          const { id } = await this.send(loaded, channelId, [payload]);
          return { fate: "sent", sentAs: { channelId, messageId: id } };
        },
      );
    } catch (error) {
      if (isRefusal(error)) return { fate: "dmRefused" };
      throw error;
    }
  }

  private async deliverNotice(
    outgoing: OutgoingPost,
    notice: Notice,
  ): Promise<Delivery> {
    const { nonce, table } = outgoing;
    if (notice.route !== "channel") {
      const delivery = await this.sendDm(outgoing, notice.userId, {
        ...this.messages.noticeByDm(outgoing, notice),
        nonce,
      });
      if (delivery.fate === "sent" || notice.route === "secret")
        return delivery;
    }
    // Nobody should accept terms that they cannot read, so the plainer one only leads to the panel.
    const plainer = {
      ...notice,
      text: UNPRINTABLE,
      about: { kind: "turn" },
    } as const;
    const { id } = await this.send(
      outgoing,
      table.channelId,
      [notice, plainer].map((each) => ({
        ...this.messages.noticeInChannel(outgoing, each),
        nonce,
      })),
    );
    return {
      fate: "sent",
      sentAs: { channelId: table.channelId, messageId: id },
    };
  }

  private async deliverInvitingRole(
    outgoing: OutgoingPost,
    post: TablePost,
  ): Promise<Delivery> {
    const { table, game, nonce } = outgoing;
    const { invite } = post;
    if (!invite?.roleId) return this.deliverTable(outgoing, post);
    const where = await rolePingChannel(this.rest, table.channelId);
    if (where === table.channelId) return this.deliverTable(outgoing, post);
    const delivery = await this.deliverTable(outgoing, {
      ...post,
      invite: { ...invite, roleId: null, ask: "your table is ready" },
    });
    const ping = rolePing(invite.roleId, game.name, table.channelId);
    if (where !== null) {
      this.emit("background", "Pinging a role", () =>
        this.send(outgoing, where, [{ ...ping, nonce: `${nonce}-role` }]).catch(
          (err: unknown) => this.logger.warn({ err }, "A role was not pinged"),
        ),
      );
    }
    return delivery;
  }

  private async deliverTable(
    outgoing: OutgoingPost,
    post: TablePost,
  ): Promise<Delivery> {
    const { table, nonce, superseded } = outgoing;
    const layouts = superseded
      ? [{}]
      : await this.messages.table(outgoing, this.logger);

    const isEmpty = (story: readonly Line[]): boolean =>
      superseded && !tableText(outgoing, post, story, "post").text;
    if (isEmpty(post.story)) return { fate: "sent" };

    // An edit has no nonce, so every try must be the same edit, superseded or not.
    if (!post.fresh && table.message) {
      const message = {
        id: table.message.id,
        story: [...table.message.story, ...post.story],
      };
      const fits = this.lengthOf(outgoing, message.story) <= STORY_LENGTH;
      if (
        fits &&
        (await this.edit(outgoing, message.id, {
          ...layouts[0],
          ...tableText(outgoing, post, message.story, "edit"),
        }))
      ) {
        return { fate: "sent", message };
      }
    }

    const parts = paginate(post.story, STORY_LENGTH, (line) =>
      this.lengthOf(outgoing, [line]),
    );
    const last = post.storyApart ? [] : (parts.pop() ?? []);
    // Discord takes no empty message, and this one must be sent in case its nonce finds a table.
    const story = isEmpty(last)
      ? [{ text: "The game begins.", entry: 0 }]
      : last;
    for (const [index, part] of parts.entries()) {
      await this.send(
        outgoing,
        table.channelId,
        [storyText(table, part), UNPRINTABLE].map((text) => ({
          text,
          nonce: `${nonce}-${index}`,
        })),
      );
    }
    const unprintable = [{ text: UNPRINTABLE, entry: 0 }];
    const ways = [story, unprintable].flatMap((told) =>
      layouts.map((layout) => ({
        ...layout,
        ...tableText(outgoing, post, told, "post"),
        nonce,
      })),
    );
    const { id, content, embeds } = await this.send(
      outgoing,
      table.channelId,
      ways,
    );
    // A superseded post shows no table, unless its nonce finds one that went out before a crash.
    if (superseded && embeds.length === 0) return { fate: "sent" };
    if (id !== table.message?.id) {
      this.shrinkLast(outgoing);
      this.emit("tablePosted", outgoing);
    }
    const told = content.includes(UNPRINTABLE_START) ? unprintable : story;
    return { fate: "sent", message: { id, story: told } };
  }

  /** False if the message is gone, its thread is archived, or edits are being rationed. */
  private async edit(
    loaded: LoadedTable,
    messageId: string,
    payload: Payload,
  ): Promise<boolean> {
    try {
      await this.rest.patch(
        Routes.channelMessage(loaded.table.channelId, messageId),
        requestFor(payload, this.optionsFor(loaded)),
      );
      return true;
    } catch (error) {
      // An edit that failed any other way may have gone through, and a post would then repeat it.
      if (!isRefusal(error) && !(error instanceof RateLimitError)) throw error;
      this.logger.debug({ err: error }, "An edit did not go through");
      return false;
    }
  }

  /** Leaves only the story of the last table message, so that the channel has one table. */
  private shrinkLast(outgoing: OutgoingPost): void {
    const { channelId, message } = outgoing.table;
    if (!message) return;
    this.rewriteLater(
      outgoing,
      { channelId, messageId: message.id },
      shrunkText(outgoing, message.story),
    );
  }

  /** Cuts an old message down to some words, or deletes it if there are none. No turn waits for that. */
  private rewriteLater(
    loaded: LoadedTable,
    { channelId, messageId }: MessageRef,
    words: Payload,
  ): void {
    const route = Routes.channelMessage(channelId, messageId);
    this.emit("background", "Rewriting a message", () =>
      (words.text
        ? this.rest.patch(
            route,
            requestFor({ ...BLANK, ...words }, this.optionsFor(loaded)),
          )
        : this.rest.delete(route)
      ).catch((error: unknown) =>
        this.logger.debug({ err: error }, "A message was not rewritten"),
      ),
    );
  }
}
