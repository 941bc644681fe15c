import { createHash } from "node:crypto";
import { type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Logger } from "pino";
import { isLost, ownThreadsNamed } from "../../discord/api/channels.ts";
import type { DmChannels } from "../../discord/api/dm-channels.ts";
import { failsWith, hasCode, isRefusal } from "../../discord/api/errors.ts";
import { openThread } from "../../discord/api/threads.ts";
import type { CommandIds } from "../../discord/render/markdown.ts";
import {
  createdSchema,
  type Payload,
  requestFor,
} from "../../discord/render/payload.ts";
import { drawPublic } from "../../discord/render/pictures.ts";
import { withImage } from "../../discord/render/screen.ts";
import type { Result } from "../../engine/result.ts";
import {
  asOfRound,
  myTableButton,
  noticesMessage,
  restoredMessage,
  signUpMessage,
  standingsButton,
  standingsPage,
} from "./messages.ts";
import { standingsOf } from "./model/scoring.ts";
import type {
  Bulletin,
  EntrantNotice,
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
    private readonly botId: () => string,
    private readonly dms: DmChannels,
    private readonly commands: CommandIds,
    private readonly logger: Logger,
  ) {}

  isLost(channelId: string): Promise<boolean> {
    return isLost(this.rest, channelId);
  }

  openThread({ channelId }: Tournament, name: string): Promise<Result<string>> {
    return openThread({ rest: this.rest, channelId }, name, "Public");
  }

  async threadsNamed({ guildId }: Tournament, name: string): Promise<string[]> {
    const search = ownThreadsNamed(this.rest, guildId, this.botId(), name);
    return (await this.unlessRefused(search)) ?? [];
  }

  /** Posts the sheet, or edits it if it has changed. `null` if Discord refuses. */
  async showSheet(loaded: LoadedTournament): Promise<Tournament["sheet"]> {
    const { tournament } = loaded;
    const payload = signUpMessage(loaded);
    const shows = digest(payload);
    if (tournament.sheet?.shows === shows) return tournament.sheet;
    const messageId = await this.unlessRefused(
      this.editOrPost(tournament, payload),
    );
    return messageId === null ? null : { messageId, shows };
  }

  async postBulletin(
    loaded: LoadedTournament,
    { number, kind, round }: Bulletin,
  ): Promise<void> {
    if (kind === "trouble") return;
    const { id, channelId } = loaded.tournament;
    const message =
      kind === "restored"
        ? restoredMessage(loaded)
        : await this.standingsMessage(asOfRound(loaded, round));
    await this.unlessRefused(
      this.post(channelId, { ...message, nonce: digest(id, number) }),
    );
  }

  /** False if Discord refuses. */
  async postNotices(
    tournament: Tournament,
    notices: readonly EntrantNotice[],
  ): Promise<boolean> {
    const numbers = notices.map(({ number }) => number);
    const posting = this.post(tournament.channelId, {
      ...noticesMessage(tournament, notices),
      nonce: digest(tournament.id, numbers),
    });
    return (await this.unlessRefused(posting)) !== null;
  }

  /** False if Discord refuses. */
  async sendByDm(
    tournament: Tournament,
    notice: EntrantNotice,
  ): Promise<boolean> {
    const payload = {
      ...noticesMessage(tournament, [notice]),
      nonce: digest(tournament.id, notice.number),
    };
    const sending = this.dms.use(notice.userId, (dm) => this.post(dm, payload));
    return (await this.unlessRefused(sending)) !== null;
  }

  private async standingsMessage(loaded: LoadedTournament): Promise<Payload> {
    const { tournament } = loaded;
    const standings = standingsOf(tournament);
    const { picture, sheet } = standingsPage(loaded, standings, 0);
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
      nonce: digest(id, channelId, sheet?.messageId),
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
      const tooFast = hasCode(
        error,
        RESTJSONErrorCodes.OpeningDirectMessagesTooFast,
      );
      if (!isRefusal(error) || tooFast) throw error;
      this.logger.warn(
        { err: error },
        "Discord refused a request for an event",
      );
      return null;
    }
  }
}
