import type { Seat, Viewer } from "../../engine/seat.ts";
import { nameOf, type Text, verbatim } from "../../engine/text.ts";
import type { Hosted } from "../seating.ts";
import type { Table } from "../table.ts";
import type { Deal, Pledge } from "./deal.ts";
import { sidesOf, termOf } from "./parties.ts";

/** Secret deals are known to their two parties, and to everybody once the game is over. */
export function dealsKnownTo(table: Table, viewer: Viewer): Deal[] {
  return table.deals.filter(
    ({ secret, from, to }) =>
      !secret || table.status === "over" || viewer === from || viewer === to,
  );
}

/** Agreed, with something in it still to be judged. */
export function isPending(deal: Deal): boolean {
  return (
    deal.agreed && sidesOf(deal).some(({ pledge }) => pledge.verdict === null)
  );
}

function verdictOn({ verdict }: Pledge): Text {
  return verdict
    ? ` (${verdict.is === "moot" ? "never tested" : verdict.is})`
    : "";
}

export function describeDeal({ game }: Hosted, deal: Deal): Text {
  const { from, to, gives, wants, note } = deal;
  const words = (pledge: Pledge, by: Seat, other: Seat | null): Text =>
    termOf(game, { by, to: other, code: pledge.code }).words +
    verdictOn(pledge);
  const audience = to === null ? "the table" : nameOf(to);
  const verb = deal.agreed ? "promises" : "offers";
  const sentences = [
    gives
      ? `${nameOf(from)} ${verb} ${audience} to ${words(gives, from, to)}.`
      : `${nameOf(from)} ${deal.agreed ? "has a deal with" : "puts a deal to"} ${audience}.`,
  ];
  if (wants) {
    const taker = to === null ? "whoever accepts" : nameOf(to);
    sentences.push(
      `In return, ${taker} is to ${words(wants, to ?? from, from)}.`,
    );
  }
  if (note !== null) sentences.push(`“${verbatim(note)}”`);
  return sentences.join(" ");
}
