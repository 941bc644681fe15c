// The games that a server is stocked with. Each is really played, once, and then stored and copied.
import type { Game } from "../../../src/engine/game.ts";
import type { Options } from "../../../src/engine/options.ts";
import { pickOne, quickRandom } from "../../../src/engine/random.ts";
import { done, required } from "../../../src/engine/result.ts";
import { randomWalk } from "../../../src/engine/walk.ts";
import type { Database } from "../../../src/store/database.ts";
import { TableStore } from "../../../src/store/tables.ts";
import { applyMove } from "../../../src/tables/actions/moves.ts";
import {
  answerOffer,
  dealFrom,
  makeOffer,
} from "../../../src/tables/actions/offers.ts";
import { Change } from "../../../src/tables/model/change.ts";
import type { Entry } from "../../../src/tables/model/log.ts";
import { termsFor } from "../../../src/tables/model/possible-terms.ts";
import { nextDealId } from "../../../src/tables/model/promises.ts";
import { viewOf } from "../../../src/tables/model/seats.ts";
import type { Table } from "../../../src/tables/model/table.ts";
import { resultsOf } from "../../../src/tables/records/results.ts";
import { writeSnapshot } from "../../../src/tables/runtime/snapshot.ts";
import { MemoryTable, person } from "../../../test/tables/memory-table.ts";

/** Those who play, and whose ids each copy replaces. */
export const PLAYERS = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"].map(
  (name, seat) => person(name, { userId: `70000000000000000${seat}` }),
);

/** Each copy replaces these too. */
export const STORED_AS = {
  id: "the-original",
  guildId: "600000000000000000",
  channelId: "600000000000000001",
};

export interface Plan {
  readonly game: Game;
  readonly options: Options;
  readonly seats: number;
  readonly deals: number;
  /** Of ten moves, how many are ones that nobody had to make, such as offers to trade. */
  readonly optional?: number;
}

export interface Position {
  readonly game: Game;
  readonly table: Table;
  readonly log: readonly Entry[];
}

/** Ann and Bob strike the first, Bob and Cat the next, and so on round the table. */
function strikeDeal(change: Change, random) {
  const { table } = change;
  const from = table.deals.length % table.players.length;
  const to = (from + 1) % table.players.length;
  const [gives, wants] = (["gives", "wants"] as const).map((name) => {
    const terms = termsFor(change, { name, from, to });
    return terms.length > 0 ? [pickOne(terms, random)] : [];
  });
  const proposition = { to, gives, wants, secret: from === 0 };
  const deal = dealFrom(from, proposition, nextDealId(table, from));
  const made = makeOffer(change, deal);
  return made.ok && !deal.agreed
    ? answerOffer(change, to, deal.id, true)
    : made;
}

function makeMove(change: Change, plan: Plan, random) {
  const { rules, computer } = change.game;
  const open = change.table.players.flatMap((_, seat) => {
    const view = viewOf(change, seat);
    return rules.decisions(view).map((decision) => ({ seat, view, decision }));
  });
  const awaited = open.filter(({ decision }) => decision.urgency === "awaited");
  const isOptional = random.below(10) < (plan.optional ?? 0);
  const { seat, view, decision } = pickOne(isOptional ? open : awaited, random);
  const move =
    decision.urgency === "awaited"
      ? computer.choose(view, decision, {
          strength: "normal",
          random,
          promises: [],
        })
      : randomWalk(rules.steps(view, decision), random).end.result;
  applyMove(change, { seat, move, source: "player" });
  return done;
}

export interface Played {
  readonly finished: Position;
  /** As a turn began, a few circuits before the end. */
  readonly inPlay: Position;
}

export async function play(plan: Plan): Promise<Played> {
  const { game, options, seats, deals } = plan;
  const at = await MemoryTable.game(
    game,
    PLAYERS.slice(0, seats),
    null,
    options,
  );
  const random = quickRandom(1);
  const now = () => ({ game, table: at.table, log: [...at.log] });
  const turn = () => game.rules.turns(viewOf(at, null));
  const lateTurns: Position[] = [];
  for (let moves = 0; at.table.status === "playing"; moves++) {
    const before = turn();
    if (moves % 4 === 3 && at.table.deals.length < deals)
      await at.act((change) => strikeDeal(change, random));
    await at.do((change) => makeMove(change, plan, random));
    if (turn() > before) lateTurns.push(now());
    if (lateTurns.length > 5 * seats) lateTurns.shift();
  }
  return { finished: now(), inPlay: required(lateTurns[0], "turn") };
}

/** Saves it as the bot would have, with its results if it is over. */
export async function store(
  prisma: Database["prisma"],
  { game, table, log }: Position,
): Promise<void> {
  const now = table.createdAt;
  const change = new Change(
    { ...table, ...STORED_AS, message: null, openNotices: [] },
    game,
    now,
  );
  change.entries.push(...log);
  const view = viewOf(change, null);
  const outcome = game.rules.outcome(view);
  const results = outcome && resultsOf(table, outcome, game.rules.turns(view));
  await new TableStore(prisma).save({
    ...writeSnapshot(change, { row: null, seats: "", dueAt: null }),
    endsGame: outcome !== null,
    ending: results ? { game: game.id, endedAt: now, ...results } : undefined,
  });
}
