import {
  answerOffer,
  dealFrom,
  makeOffer,
} from "../../src/tables/actions/offers.ts";
import { nextDealId } from "../../src/tables/model/promises.ts";
import { by, type MemoryTable } from "./memory-table.ts";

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
  gives?: string;
  wants?: string;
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
  const { gives = null, wants = null, note = null, secret = false } = terms;
  const seat = at.seat(from);
  const draft = { to: to === null ? null : at.seat(to), gives, wants, secret };
  const deal = dealFrom(seat, draft, nextDealId(at.table, seat), note);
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

export async function deal(
  at: MemoryTable,
  from: string,
  to: string,
  terms: PromiseTypes,
): Promise<void> {
  await reply(at, to, await offer(at, from, to, terms), true);
}
