import {
  answerOffer,
  dealFrom,
  makeOffer,
} from "../../src/tables/actions/offers.ts";
import { askToEnd, askToReplace } from "../../src/tables/actions/requests.ts";
import { answerInvitation } from "../../src/tables/actions/seats.ts";
import { giveVerdict } from "../../src/tables/actions/verdicts.ts";
import { nextDealId } from "../../src/tables/model/promises.ts";
import { recordLines } from "../../src/tables/model/reputation.ts";
import { by, type MemoryTable, person } from "./memory-table.ts";

/** Ann's Buy of the Mega Yacht will turn up a Crisis, and so bring on a Bribe. */
export const BEFORE_A_BRIBE = {
  level: 4,
  players: [
    { hand: "1 Bomb", envelope: "3 Bombs" },
    { envelope: "2 Bombs" },
    { envelope: "1 Lightning" },
  ],
  markets: { Toys: "Floods, 1 Lock" },
};

export const bringOnBribe = (at: MemoryTable) =>
  at.play("Ann", "buy mega yacht", "leave envelope");

interface PromiseTypes {
  gives?: string | string[];
  wants?: string | string[];
  threat?: boolean;
  note?: string;
  secret?: boolean;
}

/** Returns the offer's id. */
export async function offer(
  at: MemoryTable,
  from: string,
  to: string | null,
  terms: PromiseTypes,
): Promise<string> {
  const { gives = [], wants = [], secret = false } = terms;
  const seat = at.seat(from);
  const draft = {
    ...terms,
    to: to === null ? null : at.seat(to),
    gives: [gives].flat(),
    wants: [wants].flat(),
    secret,
  };
  const deal = dealFrom(seat, draft, nextDealId(at.table, seat));
  await at.do(by(from, (change) => makeOffer(change, deal)));
  return deal.id;
}

export function reply(
  at: MemoryTable,
  name: string,
  dealId: string,
  accept: boolean,
) {
  return at.do(
    by(name, (change) => answerOffer(change, at.seat(name), dealId, accept)),
  );
}

/** An offer that is accepted, unless it needs no answer. */
export async function deal(
  at: MemoryTable,
  from: string,
  to: string,
  terms: PromiseTypes,
): Promise<string> {
  const id = await offer(at, from, to, terms);
  if (!at.table.deals.find((each) => each.id === id)?.agreed)
    await reply(at, to, id, true);
  return id;
}

export async function handOver(
  at: MemoryTable,
  name: string,
  newcomer: string,
) {
  const asker = { userId: name, moderator: false };
  await at.do((change) =>
    askToReplace(change, asker, at.seat(name), person(newcomer)),
  );
  await at.do((change) =>
    answerInvitation(change, person(newcomer), null, true),
  );
}

export const endGame = (at: MemoryTable) =>
  at.do((change) => askToEnd(change, { userId: "Mod", moderator: true }));

/** The reason for which a verdict is refused, if it is. */
export const judge = (at: MemoryTable, name: string, dealId: string, verdict) =>
  at.refusal(
    by(name, (change) => giveVerdict(change, at.seat(name), dealId, verdict)),
  );

export const records = (at: MemoryTable) => at.plain(...recordLines(at.table));
