import type { Seat, Viewer } from "../../engine/seat.ts";
import { nameOf, type Text, verbatim } from "../../engine/text.ts";
import type { Deal, VerdictKind } from "./deal.ts";
import { holderAt, textOf, wasAmong } from "./holders.ts";
import {
  offeredSides,
  promisesOf,
  type Side,
  sidesOf,
  typeOfPromise,
} from "./promises.ts";
import { describeReputation, reputationOf } from "./reputation.ts";
import { type LoadedTable, viewOf } from "./seats.ts";
import type { Table } from "./table.ts";

/**
 * A secret deal is known to the two who made it. Once the game is over it is known to everybody, but
 * for what it quotes from a back room. Whoever takes over one of their seats learns of it only while
 * it binds them, and never reads its note.
 */
export function dealsKnownTo(table: Table, viewer: Viewer): Deal[] {
  return table.deals.flatMap((deal) => {
    if (!deal.secret) return deal;
    const parties = [deal.from, deal.to ?? deal.from];
    if (viewer !== null && wasAmong(table, viewer, parties, deal.entry))
      return deal;
    if (table.status === "over")
      return deal.quote?.backroomId ? { ...deal, quote: null } : deal;
    if (viewer === null) return [];
    const binds = sidesOf(deal).some(({ pledge }) =>
      wasAmong(table, viewer, parties, pledge.verdict?.entry ?? Infinity),
    );
    return binds ? { ...deal, note: null, quote: null } : [];
  });
}

/** Agreed, with something in it still to be judged. */
export function isPending(deal: Deal): boolean {
  return (
    deal.agreed && sidesOf(deal).some(({ pledge }) => pledge.verdict === null)
  );
}

const VERDICTS: Readonly<Record<VerdictKind, Text>> = {
  kept: "kept",
  broken: "broken",
  defaulted: "defaulted",
  moot: "never tested",
  letOff: "let off",
  disputed: "called broken, and disputed",
};

export function audienceOf(to: Seat | null): Text {
  return to === null ? "the table" : nameOf(to);
}

/** A promise that has been judged names whoever held the seats then. One still owed names their holders now. */
function describePromise(
  { table, game }: LoadedTable,
  { promised, pledge: { verdict } }: Side,
): Text {
  const judged = verdict ? ` (${VERDICTS[verdict.is]})` : "";
  return textOf(table, {
    text: `${nameOf(promised.by)} promises ${audienceOf(promised.to)}: ${sentence(typeOfPromise(game, promised).mine + judged)}`,
    entry: verdict?.entry ?? Infinity,
  });
}

export function sentence(words: Text): Text {
  return words.endsWith("!") ? words : `${words}.`;
}

/** As its maker would say it: "I won't raise, if you stay out of Toys". */
export function offerInWords({ game }: LoadedTable, deal: Deal): Text {
  const words = offeredSides(deal)
    .map(({ promised }) => {
      const { mine, yours } = typeOfPromise(game, promised);
      return promised.by === deal.from ? mine : yours;
    })
    .join(", if ");
  return words && sentence(words);
}

function offerVerb({ isCounter, gives, wants }: Deal): Text {
  if (isCounter) return "counters";
  return wants && !gives ? "asks" : "offers";
}

export function describeDeal(loaded: LoadedTable, deal: Deal): Text {
  const { from, to, agreed, note, noteBy, quote } = deal;
  const between = (verb: Text): Text =>
    textOf(loaded.table, {
      text: `${nameOf(from)} ${verb} ${audienceOf(to)}:`,
      entry: agreed ? deal.entry : Infinity,
    });
  const promises = agreed
    ? sidesOf(deal).map((side) => describePromise(loaded, side))
    : [between(offerVerb(deal)), offerInWords(loaded, deal)];
  const terms =
    promises.length > 0
      ? promises
      : [between(to === null ? "tells" : "has a deal with")];
  const words = [
    !agreed && deal.trade !== null && "With the trade,",
    ...terms,
    note !== null && `“${verbatim(note, noteBy)}”`,
  ]
    .filter(Boolean)
    .join(" ");
  return quote ? `${words}\n${quote.text}` : words;
}

/** With its maker's record, counting only the deals that every one of its readers may know. */
export function describeOffer(
  loaded: LoadedTable,
  deal: Deal,
  readers: readonly Viewer[],
): Text {
  const { table } = loaded;
  const known = readers.map((reader) => dealsKnownTo(table, reader));
  const shared = table.deals.filter(({ id }) =>
    known.every((deals) => deals.some((each) => each.id === id)),
  );
  const maker = holderAt(table, deal.from, Infinity);
  const record = describeReputation(reputationOf(table, maker, shared));
  const words = describeDeal(loaded, deal);
  return record
    ? `${words}\n${nameOf(deal.from)}'s word here: ${record}.`
    : words;
}

/** What must be read before a move is confirmed: the promises that it would break, make or drop. */
export function warningsFor(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
): Text[] {
  const { table, game } = loaded;
  const broken = promisesOf(table, seat)
    .map((promised) => typeOfPromise(game, promised))
    .filter((term) => term.brokenBy(viewOf(loaded, seat), move))
    .map(({ mine }) => `⚠️ **This would break your word:** ${sentence(mine)}`);
  const accepted = game.trades?.acceptedBy(move) ?? null;
  const carried = table.deals
    .filter(({ trade }) => trade !== null && trade === accepted)
    .map((deal) => `📜 ${describeDeal(loaded, deal)}`);
  const offered = game.trades?.offeredBy(viewOf(loaded, seat), move);
  const dropped = table.deals
    .filter(({ trade, agreed }) => trade !== null && !agreed)
    .filter(({ from, to }) => from === offered?.to && to === seat)
    .map(
      ({ from }) =>
        `📜 The promise in ${nameOf(from)}'s offer is not in this one, unless you add it.`,
    );
  return [...broken, ...carried, ...dropped];
}
