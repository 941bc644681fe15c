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
import type { Text } from "../../engine/text.ts";
import { type Hosted, namesAt, playerIn } from "../../tables/seating.ts";
import type { Courier, Parcel, Receipt } from "../../tables/telling/outbox.ts";
import type { NoticePost, TablePost } from "../../tables/telling/posts.ts";
import { isRefusal } from "../errors.ts";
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
import { drawPublic } from "../render/pictures.ts";
import { noticeByDm, noticeInChannel, pingByDm } from "./notice-message.ts";
import { withRecap } from "./recap-message.ts";
import { mentionLine, tableLayouts } from "./table-message.ts";
import { tablePicture } from "./table-sheet.ts";

/** What is left of a message for its story, once the mentions have their room. */
const STORY_LENGTH = CONTENT_LENGTH - 300;

/** No plainer message would get through these either. */
const NO_WAY_IN: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.ThreadLocked,
];

/** Stands in for words that Discord will not take, as when AutoMod objects to a note or a name. */
const UNPRINTABLE =
  "Something happened that I may not print here. /log has it.";

const sentSchema = createdSchema.extend({
  content: z.string(),
  embeds: z.array(z.unknown()),
});
type Sent = z.infer<typeof sentSchema>;

/** Sends the outbox's posts to Discord. It raises `background` for what no turn should wait on. */
export class Publisher
  extends EventEmitter<{
    background: [what: string, job: () => Promise<unknown>];
    reminded: [Parcel];
    /** The table is in a new message, at the bottom of its channel. */
    tablePosted: [Parcel];
  }>
  implements Courier
{
  constructor(
    private readonly rest: REST,
    private readonly commands: CommandIds,
    private readonly logger: Logger,
  ) {
    super();
  }

  async deliver(parcel: Parcel): Promise<Receipt> {
    const { post, table, calls, reminded } = parcel;
    if (reminded.length > 0) this.emit("reminded", parcel);
    try {
      if (post.kind === "table") return await this.deliverTable(parcel, post);
      if (post.kind === "notice") return await this.deliverNotice(parcel, post);
      if (!calls.includes(post.seat)) return { fate: "sent" };
      const ping = pingByDm(parcel, post.seat, reminded.length > 0);
      return await this.sendDm(parcel, playerIn(table, post.seat).userId, {
        ...ping,
        nonce: parcel.nonce,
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

  private optionsFor({ table, game }: Hosted): RenderOptions {
    return {
      names: namesAt(table),
      colour: game.colour,
      commands: this.commands,
    };
  }

  private lengthOf({ table }: Hosted, story: readonly Text[]): number {
    return markdown(story.join("\n"), namesAt(table), this.commands).length;
  }

  /** Sends the first of these that Discord will take. */
  private async send(
    hosted: Hosted,
    channelId: string,
    [best, ...plainer]: readonly Payload[],
  ): Promise<Sent> {
    try {
      const route = Routes.channelMessages(channelId);
      const request = requestFor(
        required(best, "message"),
        this.optionsFor(hosted),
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
      return this.send(hosted, channelId, plainer);
    }
  }

  private async sendDm(
    hosted: Hosted,
    userId: string | null,
    payload: Payload,
  ): Promise<Receipt> {
    try {
      const channel = await this.rest.post(Routes.userChannels(), {
        body: { recipient_id: userId },
      });
      await this.send(hosted, createdSchema.parse(channel).id, [payload]);
      return { fate: "sent" };
    } catch (error) {
      if (isRefusal(error)) return { fate: "dmRefused" };
      throw error;
    }
  }

  private async deliverNotice(
    parcel: Parcel,
    notice: NoticePost,
  ): Promise<Receipt> {
    const { nonce, table } = parcel;
    if (notice.route !== "channel") {
      const receipt = await this.sendDm(parcel, notice.userId, {
        ...noticeByDm(parcel, notice.text, notice.about),
        nonce,
      });
      if (receipt.fate === "sent" || notice.route === "secret") return receipt;
    }
    // Nobody should accept terms that they cannot read, so the plainer one only leads to the panel.
    const plainer = {
      ...notice,
      text: UNPRINTABLE,
      about: { kind: "turn" },
    } as const;
    await this.send(
      parcel,
      table.channelId,
      [notice, plainer].map((each) => ({
        ...noticeInChannel(parcel, each),
        nonce,
      })),
    );
    return { fate: "sent" };
  }

  private async deliverTable(
    parcel: Parcel,
    post: TablePost,
  ): Promise<Receipt> {
    const { table, nonce, superseded } = parcel;
    const { text: mentions, pings } = mentionLine(parcel, post);
    const withStory = (story: readonly Text[]): Payload => ({
      text: [story.join("\n"), mentions].filter(Boolean).join("\n\n"),
      pings,
    });
    const layouts = superseded ? [{}] : await this.layoutsOf(parcel);

    if (superseded && !withStory(post.story).text) return { fate: "sent" };

    // An edit has no nonce, so every try must be the same edit, superseded or not.
    if (!post.fresh && table.message) {
      const message = {
        id: table.message.id,
        story: [...table.message.story, ...post.story],
      };
      const fits = this.lengthOf(parcel, message.story) <= STORY_LENGTH;
      if (
        fits &&
        (await this.edit(parcel, message.id, {
          ...layouts[0],
          ...withStory(message.story),
        }))
      ) {
        return { fate: "sent", message };
      }
    }

    const parts = paginate(post.story, STORY_LENGTH, (line) =>
      this.lengthOf(parcel, [line]),
    );
    const story = parts.pop() ?? [];
    for (const [index, part] of parts.entries()) {
      await this.send(
        parcel,
        table.channelId,
        [part.join("\n"), UNPRINTABLE].map((text) => ({
          text,
          nonce: `${nonce}-${index}`,
        })),
      );
    }
    const ways = [story, [UNPRINTABLE]].flatMap((told) =>
      layouts.map((layout) => ({ ...layout, ...withStory(told), nonce })),
    );
    const { id, content, embeds } = await this.send(
      parcel,
      table.channelId,
      ways,
    );
    // A superseded post shows no table, unless its nonce finds one that went out before a crash.
    if (superseded && embeds.length === 0) return { fate: "sent" };
    if (id !== table.message?.id) {
      this.shrinkLast(parcel);
      this.emit("tablePosted", parcel);
    }
    const told = content.startsWith(UNPRINTABLE) ? [UNPRINTABLE] : story;
    return { fate: "sent", message: { id, story: told } };
  }

  private async layoutsOf(parcel: Parcel): Promise<Payload[]> {
    const { table } = parcel;
    const picture = table.mayAttachFiles
      ? await drawPublic(
          () => tablePicture(parcel),
          namesAt(table),
          this.logger,
        )
      : null;
    return withRecap(parcel, tableLayouts(parcel, picture), this.logger);
  }

  /** False if the message is gone, its thread is archived, or edits are being rationed. */
  private async edit(
    hosted: Hosted,
    messageId: string,
    payload: Payload,
  ): Promise<boolean> {
    try {
      await this.rest.patch(
        Routes.channelMessage(hosted.table.channelId, messageId),
        requestFor(payload, this.optionsFor(hosted)),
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
  private shrinkLast(hosted: Hosted): void {
    const { table } = hosted;
    const { message } = table;
    if (!message) return;
    const text = message.story.join("\n");
    const route = Routes.channelMessage(table.channelId, message.id);
    this.emit("background", "Shrinking a message", () =>
      (text
        ? this.rest.patch(
            route,
            requestFor({ ...BLANK, text }, this.optionsFor(hosted)),
          )
        : this.rest.delete(route)
      ).catch((error: unknown) =>
        this.logger.debug({ err: error }, "A message was not shrunk"),
      ),
    );
  }
}
