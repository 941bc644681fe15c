import type { Motives } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import { PERSONALITIES } from "../../engine/personalities.ts";
import type { Random } from "../../engine/random.ts";
import { shuffled } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import { maySee } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { answerDealsForComputers } from "../../tables/actions/computer-answers.ts";
import { makeComputersOffers } from "../../tables/actions/computer-offers.ts";
import { lapseOffers } from "../../tables/actions/offers.ts";
import { isOvertakenBy, judgePromises } from "../../tables/actions/verdicts.ts";
import { Change } from "../../tables/model/change.ts";
import type { VerdictKind } from "../../tables/model/deal.ts";
import { emptyLobby } from "../../tables/model/lobby.ts";
import { motivesOf } from "../../tables/model/obligations.ts";
import { judgedIn } from "../../tables/model/promises.ts";
import {
  gameInPlay,
  newComputer,
  newPlay,
  viewOf,
} from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import type { Played } from "./play.ts";

/** Stands in for a person's haggling. It is called after every public move, and may do what a person could. */
export type Dealer = (change: Change, seat: Seat) => void;

export const NEVER_DEALS: Dealer = () => {};

export const DEAL_TALLIES = {
  offers: "Offers",
  deals: "Deals",
  promisesKept: "Promises kept",
  promisesBroken: "Promises broken",
} as const;

/** The deals of one simulated game. They are kept on a table that is never saved, by a real table's code. */
export class Dealings {
  readonly table: Table;
  private offers = 0;
  /** They are asked for at every decision, and change only with a deal or a turn. */
  private readonly motives = new Map<Seat, Motives>();

  /** A seat with no dealer is a computer's own, and its personality is drawn by lot. */
  constructor(
    private readonly game: Game,
    state: unknown,
    private readonly dealers: readonly (Dealer | undefined)[],
    random: Random,
  ) {
    const venue = { guildId: "", channelId: "", mayAttachFiles: false };
    const cast = shuffled(PERSONALITIES, random);
    this.table = emptyLobby(game, venue, null, 0, random);
    this.table.status = "playing";
    this.table.play = newPlay(game, state, 0);
    this.table.players = dealers.map((dealer, seat) => {
      const { names } = required(cast[seat % cast.length], "personality");
      const computer = newComputer(names[0], "normal");
      return dealer
        ? { ...computer, userId: String(seat), computer: null }
        : computer;
    });
  }

  motivesOf(seat: Seat): Motives {
    const motives =
      this.motives.get(seat) ??
      motivesOf({ table: this.table, game: this.game }, seat);
    this.motives.set(seat, motives);
    return motives;
  }

  /** Judges promises by a move that has been made, and then lets everybody haggle. */
  follow({
    events,
    state,
  }: Played<unknown, unknown, unknown, GameEvent>): void {
    const { table, game } = this;
    const change = new Change(table, game, 0);
    const before = viewOf(change, null);
    const shown = events.filter((event) => maySee(null, event));
    judgePromises(change, before, shown, ++table.entries);
    lapseOffers(change, (deal) => isOvertakenBy(game, deal, before, shown));
    gameInPlay(table).state = state;
    const after = viewOf(change, null);
    if (shown.length === 0 || game.rules.outcome(after)) return;
    makeComputersOffers(change);
    for (const [seat, dealer] of this.dealers.entries()) dealer?.(change, seat);
    answerDealsForComputers(change);
    if (
      change.events.length > 0 ||
      game.rules.turns(after) > game.rules.turns(before)
    )
      this.motives.clear();
    this.offers += change.events.filter(
      ({ type }) => type === "offerMade",
    ).length;
  }

  tallies(): Record<keyof typeof DEAL_TALLIES, number> {
    const { table, offers } = this;
    const promises = judgedIn(table.deals).filter(
      ({ role }) => role === "promise",
    );
    const count = (kind: VerdictKind): number =>
      promises.filter(({ verdict }) => verdict.is === kind).length;
    const deals = table.deals.filter(
      ({ kind, agreed }) => kind === "offer" && agreed,
    ).length;
    return {
      offers,
      deals,
      promisesKept: count("kept"),
      promisesBroken: count("broken"),
    };
  }
}
