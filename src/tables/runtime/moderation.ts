import { done, ok, type Result, refuse } from "../../engine/result.ts";
import { timeOf } from "../../engine/text.ts";
import type {
  ModerationStore,
  ModeratorAct,
  NewAct,
} from "../../store/moderation.ts";
import type { Board, RatingStore } from "../../store/ratings.ts";
import type { ResultStore } from "../../store/results.ts";
import { ratingRules } from "../records/results.ts";
import type { Clock } from "./clock.ts";

export type { ModeratorAct };

type Act = Omit<NewAct, "at">;

const GAMES_RATED_AT_A_TIME = 25;

/** What a server's moderators have done: bans, seasons and voided games. */
export class Moderation {
  private isCatchingUp = false;

  constructor(
    private readonly store: ModerationStore,
    private readonly results: ResultStore,
    private readonly ratings: RatingStore,
    private readonly clock: Clock,
  ) {}

  record(act: Act): Promise<void> {
    return this.store.record({ ...act, at: new Date(this.clock.now()) });
  }

  /** The newest first. */
  acts(guildId: string, skip: number, most: number): Promise<ModeratorAct[]> {
    return this.store.acts(guildId, skip, most);
  }

  /** The names of those that are closed. Their count is the number of the current one. */
  seasons(guildId: string): Promise<string[]> {
    return this.store.seasons(guildId);
  }

  async checkNotBanned(guildId: string, userId: string): Promise<Result<null>> {
    const ban = await this.store.banOn(guildId, userId, this.clock.now());
    if (!ban) return done;
    const end = ban.until
      ? `That ends ${timeOf(ban.until.getTime())}`
      : "Ask one of them to lift it";
    return refuse(
      `A moderator has banned you from this server's tables and events. ${end}.`,
    );
  }

  /** `null` if the game has no results to void. */
  isVoid(tableId: string): Promise<boolean | null> {
    return this.results.isVoid(tableId);
  }

  /** Returns whether the ratings are right already. Otherwise the sweep carries on with them. */
  async voidGame(
    tableId: string,
    by: Pick<Act, "guildId" | "byId">,
  ): Promise<Result<boolean>> {
    const at = new Date(this.clock.now());
    const board = await this.results.void(tableId, {
      ...by,
      kind: "void",
      detail: tableId,
      at,
    });
    return board
      ? ok(await this.rateAgain(board))
      : refuse("That game is void already, or never had a result.");
  }

  /** Rates a few of the games that are waiting for it, unless that is in hand. */
  async catchUp(): Promise<void> {
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    try {
      const board = await this.ratings.outdatedBoard();
      if (board) await this.rateAgain(board);
    } finally {
      this.isCatchingUp = false;
    }
  }

  forget(userId: string): Promise<void> {
    return this.store.forget(userId, this.clock.now());
  }

  /** Returns whether it reached the last game. */
  private async rateAgain(board: Board): Promise<boolean> {
    for (let games = 0; games < GAMES_RATED_AT_A_TIME; games++) {
      if (!(await this.ratings.rateNext(board, ratingRules()))) return true;
    }
    return false;
  }
}
