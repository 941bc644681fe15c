import type { Game } from "../../engine/game.ts";
import type { Voices } from "../../engine/promises.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { listOf, nameOf, type Text, verbatim } from "../../engine/text.ts";
import type { Deal, VerdictKind } from "./deal.ts";
import { newPromise } from "./deal.ts";
import { holderAt, textOf, wasAmong } from "./holders.ts";
import { isInOwnWords } from "./own-words.ts";
import type { Term } from "./promises.ts";
import {
  codesOf,
  dealCarriedBy,
  offeredTerms,
  termsInForce,
  termsOwed,
  typeOfPromise,
} from "./promises.ts";
import { describeReputation, reputationOf } from "./reputation.ts";
import { type LoadedTable, viewOf } from "./seats.ts";
import type { Table } from "./table.ts";

/**
 * A secret deal is known to the two people who made it. Once the game is over it is known to
 * everybody, but for what it quotes from a back room.
 */
export function dealsKnownTo(table: Table, viewer: Viewer): Deal[] {
  return table.deals.flatMap((deal) => {
    const parties = [deal.from, deal.to ?? deal.from];
    const isParty =
      viewer !== null && wasAmong(table, viewer, parties, deal.entry);
    if (!deal.secret || isParty) return deal;
    if (table.status !== "over") return [];
    return deal.quote?.backroomId ? { ...deal, quote: null } : deal;
  });
}

/** Agreed, with something in it still to be judged. */
export function isPending(deal: Deal): boolean {
  return termsInForce(deal).length > 0;
}

const VERDICTS: Readonly<Record<VerdictKind, Text>> = {
  kept: "kept",
  broken: "broken",
  defaulted: "defaulted",
  moot: "never tested",
  letOff: "let off",
  disputed: "called broken, and disputed",
  walkedAway: "walked away from",
  ended: "ended when a seat changed hands",
};

const OTHER_VERDICTS: Record<Term["role"], Partial<typeof VERDICTS>> = {
  promise: {},
  threat: { kept: "carried out", broken: "a bluff", letOff: "never tested" },
  demand: { kept: "heeded", broken: "defied" },
};

export function verdictInWords({ stored: { verdict }, role }: Term): Text {
  return verdict
    ? (OTHER_VERDICTS[role][verdict.is] ?? VERDICTS[verdict.is])
    : "";
}

export function audienceOf(to: Seat | null): Text {
  return to === null ? "the table" : nameOf(to);
}

export function sentence(words: Text): Text {
  return /[!”]$/.test(words) ? words : `${words}.`;
}

export function capitalised(words: Text): Text {
  return words.replace(/^./, (first) => first.toUpperCase());
}

/** Several terms in one phrase, each with its verdict. Those of a series are said as one. */
function phrase(game: Game, terms: readonly Term[], voice: keyof Voices): Text {
  const typeOf = ({ promised }: Term) => typeOfPromise(game, promised);
  const keyOf = (term: Term): string =>
    `${typeOf(term).series?.key ?? term.promised.code} ${verdictInWords(term)}`;
  const firsts = terms.filter(
    (term) => terms.find((other) => keyOf(other) === keyOf(term)) === term,
  );
  return listOf(
    firsts.map((first) => {
      const subjects = terms
        .filter((term) => keyOf(term) === keyOf(first))
        .flatMap((term) => typeOf(term).series?.subject ?? []);
      const type = typeOf(first);
      // Nobody has promised a demand, so one in own words stands as it was typed.
      const isTyped =
        first.role === "demand" && isInOwnWords(first.promised.code);
      const words = (type.series?.say(subjects) ?? type)[
        isTyped ? "mine" : voice
      ];
      const verdict = verdictInWords(first);
      return verdict ? `${words} (${verdict})` : words;
    }),
  );
}

/** The terms that `from` gives, and then those that they want. */
function sidesOf(deal: Deal): [Term[], Term[]] {
  const terms = offeredTerms(deal);
  return [terms.slice(0, deal.gives.length), terms.slice(deal.gives.length)];
}

/** As its maker would say it: "I won't raise, if you stay out of Toys", or "You stay out of Toys, or I'll raise". */
export function offerInWords({ game }: LoadedTable, deal: Deal): Text {
  const [gives, wants] = sidesOf(deal);
  const mine = phrase(game, gives, "mine");
  const yours = phrase(game, wants, "yours");
  const words =
    deal.kind === "threat"
      ? [capitalised(yours), mine].filter(Boolean).join(", or ")
      : [mine, yours].filter(Boolean).join(", if ");
  return words && sentence(words);
}

function changesIn({ game }: LoadedTable, deal: Deal): Text[] {
  const { counters } = deal;
  if (!counters || deal.agreed) return [];
  const before = {
    ...deal,
    gives: counters.gives.map(newPromise),
    wants: counters.wants.map(newPromise),
  };
  const onlyIn = (one: Deal, other: Deal): Text => {
    const [gives, wants] = (["gives", "wants"] as const).map((side) =>
      one[side].filter(({ code }) => !codesOf(other[side]).includes(code)),
    );
    const [mine, yours] = sidesOf({
      ...one,
      gives: gives ?? [],
      wants: wants ?? [],
    });
    const phrases = [phrase(game, mine, "mine"), phrase(game, yours, "yours")];
    return phrases.filter(Boolean).join("; ");
  };
  const [added, dropped] = [onlyIn(deal, before), onlyIn(before, deal)];
  return [
    ...(added ? [`➕ New: ${sentence(added)}`] : []),
    ...(dropped ? [`➖ Dropped: ${sentence(dropped)}`] : []),
  ];
}

function verbOf({ kind, agreed, counters, gives, wants, to }: Deal): Text {
  if (kind === "threat") return "warns";
  if (agreed) return to === null ? "tells" : "has a deal with";
  if (counters) return "counters";
  return wants.length > 0 && gives.length === 0 ? "asks" : "offers";
}

/** "Ann offers Bob: …" or, once it is agreed, what each of them promises. */
function termsInWords(loaded: LoadedTable, deal: Deal): Text[] {
  const opening = `${nameOf(deal.from)} ${verbOf(deal)} ${audienceOf(deal.to)}:`;
  if (!deal.agreed || deal.kind === "threat")
    return [opening, offerInWords(loaded, deal)];
  const promises = sidesOf(deal).flatMap((terms) => {
    const { by, to = null } = terms[0]?.promised ?? {};
    return by === undefined
      ? []
      : `${nameOf(by)} promises ${audienceOf(to)}: ${sentence(phrase(loaded.game, terms, "mine"))}`;
  });
  return promises.length > 0 ? promises : [opening];
}

/** A counter may have kept the other party's note. */
function noteInWords(table: Table, { to, note, noteBy, entry }: Deal): Text {
  if (note === null) return "";
  const isTheirs =
    to !== null &&
    noteBy !== null &&
    holderAt(table, to, entry).userId === noteBy;
  return `${isTheirs ? `${nameOf(to)} wrote: ` : ""}“${verbatim(note, noteBy)}”`;
}

/** It names the people who made it, whoever holds their seats now. */
export function describeDeal(loaded: LoadedTable, deal: Deal): Text {
  const words = [
    !deal.agreed && deal.trade !== null && "With the trade,",
    ...termsInWords(loaded, deal),
    noteInWords(loaded.table, deal),
  ];
  const lines = [
    words.filter(Boolean).join(" "),
    deal.quote?.text,
    ...changesIn(loaded, deal),
  ];
  return textOf(loaded.table, {
    text: lines.filter(Boolean).join("\n"),
    entry: deal.entry,
  });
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

/** What must be read before a move is confirmed: the promises that it would break or make. */
export function warningsFor(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
): Text[] {
  const broken = termsOwed(loaded.table, seat).flatMap(({ promised, role }) => {
    const type = typeOfPromise(loaded.game, promised);
    const harm =
      role === "threat" ? "make your threat a bluff" : "break your word";
    return type.brokenBy(viewOf(loaded, seat), move)
      ? `⚠️ **This would ${harm}:** ${sentence(type.mine)}`
      : [];
  });
  const carried = dealCarriedBy(loaded, seat, move);
  return carried ? [...broken, `📜 ${describeDeal(loaded, carried)}`] : broken;
}
