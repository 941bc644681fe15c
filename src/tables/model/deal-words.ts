import type { Seat, Viewer } from "../../engine/seat.ts";
import { nameOf, type Text, verbatim } from "../../engine/text.ts";
import type { Deal, Pledge } from "./deal.ts";
import { textOf, wasAmong } from "./holders.ts";
import { sidesOf, termOf } from "./promises.ts";
import type { LoadedTable } from "./seats.ts";
import type { Table } from "./table.ts";

/**
 * A secret deal is known to the two who made it, and to everybody once the game is over. Whoever
 * takes over one of their seats learns of it only while it binds them, and never reads its note.
 */
export function dealsKnownTo(table: Table, viewer: Viewer): Deal[] {
  return table.deals.flatMap((deal) => {
    if (!deal.secret || table.status === "over") return deal;
    if (viewer === null) return [];
    const parties = [deal.from, deal.to ?? deal.from];
    if (wasAmong(table, viewer, parties, deal.entry)) return deal;
    const binds = sidesOf(deal).some(({ pledge }) =>
      wasAmong(table, viewer, parties, pledge.verdict?.entry ?? Infinity),
    );
    return binds ? { ...deal, note: null } : [];
  });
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

/** A promise that has been judged names whoever held the seats then. One still owed names their holders now. */
export function describeDeal({ table, game }: LoadedTable, deal: Deal): Text {
  const { from, to, gives, wants, note, noteBy } = deal;
  const sentence = (
    pledge: Pledge,
    opening: Text,
    by: Seat,
    other: Seat | null,
  ): Text => {
    const { words } = termOf(game, { by, to: other, code: pledge.code });
    return textOf(table, {
      text: `${opening} to ${words}${verdictOn(pledge)}.`,
      entry: pledge.verdict?.entry ?? Infinity,
    });
  };
  const audience = to === null ? "the table" : nameOf(to);
  const sentences = [
    gives
      ? sentence(
          gives,
          `${nameOf(from)} ${deal.agreed ? "promises" : "offers"} ${audience}`,
          from,
          to,
        )
      : textOf(table, {
          text: `${nameOf(from)} ${deal.agreed ? "has a deal with" : "puts a deal to"} ${audience}.`,
          entry: deal.entry,
        }),
  ];
  if (wants) {
    const taker = to === null ? "whoever accepts" : nameOf(to);
    sentences.push(sentence(wants, `In return, ${taker} is`, to ?? from, from));
  }
  if (note !== null) sentences.push(`“${verbatim(note, noteBy)}”`);
  return sentences.join(" ");
}
