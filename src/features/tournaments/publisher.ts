import { createHash } from "node:crypto";
import { type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Logger } from "pino";
import { activeThreadsNamed } from "../../discord/api/channels.ts";
import type { DmChannels } from "../../discord/api/dm-channels.ts";
import { failsWith, isRefusal } from "../../discord/api/errors.ts";
import { openThread } from "../../discord/api/threads.ts";
import type { CommandIds } from "../../discord/render/markdown.ts";
import {
  createdSchema,
  type Payload,
  requestFor,
} from "../../discord/render/payload.ts";
import { drawPublic } from "../../discord/render/pictures.ts";
import { withImage } from "../../discord/render/screen.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import {
  myTableButton,
  restoredMessage,
  signUpMessage,
  standingsButton,
  standingsPage,
  troubleMessage,
} from "./messages.ts";
import { standingsOf } from "./model/scoring.ts";
import type {
  Bulletin,
  LoadedTournament,
  Tournament,
} from "./model/tournament.ts";

function digest(...parts: readonly unknown[]): string {
  return createHash("sha1")
    .update(JSON.stringify(parts))
    .digest("hex")
    .slice(0, 20);
}

/** An event's place in Discord: its sign-up message, its bulletins and its threads. Each method throws when it is worth trying again soon. */
export class TournamentPublisher {
  constructor(
    private readonly rest: REST,
    private readonly dms: DmChannels,
    private readonly commands: CommandIds,
    private readonly logger: Logger,
  ) {}

  openThread({ channelId }: Tournament, name: string): Promise<Result<string>> {
    return openThread({ rest: this.rest, channelId }, name, "Public");
  }

  async threadsNamed({ guildId }: Tournament, name: string): Promise<string[]> {
    return (
      (await this.unlessRefused(
        activeThreadsNamed(this.rest, guildId, name),
      )) ?? []
    );
  }

  async showSheet(
    loaded: LoadedTournament,
  ): Promise<Result<Tournament["sheet"]>> {
    const { tournament } = loaded;
    const payload = signUpMessage(loaded);
    const shows = digest(payload);
    if (tournament.sheet?.shows === shows) return ok(tournament.sheet);
    const messageId = await this.unlessRefused(
      this.editOrPost(tournament, payload),
    );
    return messageId === null
      ? refuse("Discord won't take the event's sheet here.")
      : ok({ messageId, shows });
  }

  async postBulletin(
    loaded: LoadedTournament,
    { number, kind }: Bulletin,
    byDm: boolean,
  ): Promise<void> {
    const { id, channelId, organiserId } = loaded.tournament;
    const message = await {
      trouble: () => troubleMessage(loaded.tournament),
      restored: () => restoredMessage(loaded),
      standings: () => this.standingsMessage(loaded),
    }[kind]();
    if (!message) return;
    const payload = { ...message, nonce: digest(id, number) };
    const ways = [(): Promise<string> => this.post(channelId, payload)];
    if (kind === "trouble" && organiserId !== null)
      ways.push(() =>
        this.dms.use(organiserId, (dm) => this.post(dm, payload)),
      );
    for (const send of byDm ? ways.toReversed() : ways)
      if (await this.unlessRefused(send())) return;
  }

  private async standingsMessage(loaded: LoadedTournament): Promise<Payload> {
    const { tournament } = loaded;
    const { picture, sheet } = standingsPage(
      loaded,
      standingsOf(tournament),
      0,
    );
    const upload = tournament.mayAttachFiles
      ? await drawPublic(() => picture, [], this.logger)
      : null;
    const isOver = tournament.status === "over";
    return {
      embeds: withImage([sheet], upload?.name),
      uploads: upload ? [upload] : [],
      rows: [
        [
          ...(isOver ? [] : [myTableButton(tournament)]),
          standingsButton(tournament),
        ],
      ],
    };
  }

  /** A sheet that was deleted, or whose thread has been archived, is posted afresh. */
  private async editOrPost(
    { id, channelId, sheet }: Tournament,
    payload: Payload,
  ): Promise<string> {
    const { UnknownMessage, InvalidActionOnArchivedThread } =
      RESTJSONErrorCodes;
    if (sheet) {
      const edit = this.rest.patch(
        Routes.channelMessage(channelId, sheet.messageId),
        requestFor(payload, { names: [], commands: this.commands }),
      );
      if (
        !(await failsWith(edit, UnknownMessage, InvalidActionOnArchivedThread))
      )
        return sheet.messageId;
    }
    return this.post(channelId, {
      ...payload,
      nonce: digest(id, sheet?.messageId),
    });
  }

  private async post(channelId: string, payload: Payload): Promise<string> {
    const request = requestFor(payload, { names: [], commands: this.commands });
    const sent = await this.rest.post(
      Routes.channelMessages(channelId),
      request,
    );
    return createdSchema.parse(sent).id;
  }

  private async unlessRefused<T>(request: Promise<T>): Promise<T | null> {
    try {
      return await request;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.logger.warn(
        { err: error },
        "Discord refused a request for an event",
      );
      return null;
    }
  }
}
