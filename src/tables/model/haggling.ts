import { isDeepStrictEqual } from "node:util";
import type { Terms } from "../../engine/computer.ts";
import type { Promised, PromiseType } from "../../engine/promises.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { sumOf } from "../../engine/sum.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Deal } from "./deal.ts";
import { dealsKnownTo, sentence } from "./deal-words.ts";
import { LIMITS } from "./limits.ts";
import { TRUST_IN_STRANGER, trustIn } from "./opinions.ts";
import { isInOwnWords } from "./own-words.ts";
import { termsFor } from "./possible-terms.ts";
import { codesOf, termsInForce, typeOfPromise } from "./promises.ts";
import type { LoadedTable } from "./seats.ts";
import { personalityAt, viewOf } from "./seats.ts";
import type { Table } from "./table.ts";

// How a computer weighs an offer, in any game. The game says only what each term is worth.

type AnyPromise = PromiseType<unknown, unknown, GameEvent>;

/** A computer and one rival, as things stand. */
export interface Talks extends LoadedTable {
  readonly seat: Seat;
  readonly rival: Seat;
  /** The computer's own. */
  readonly view: unknown;
  readonly trust: number;
  /** What the computer knows that either has promised already. */
  readonly standing: readonly Promised[];
}

function promisesKnownTo(table: Table, viewer: Viewer): Promised[] {
  return dealsKnownTo(table, viewer)
    .flatMap(termsInForce)
    .flatMap(({ promised, role }) => (role === "promise" ? promised : []));
}

export function talksWith(loaded: LoadedTable, seat: Seat, rival: Seat): Talks {
  const { table, game } = loaded;
  return {
    table,
    game,
    seat,
    rival,
    view: viewOf(loaded, seat),
    trust: trustIn(table, seat, rival),
    standing: promisesKnownTo(table, seat),
  };
}

/** The talks without the secret deals that this listener must not learn of from what the computer says. */
export function asHeardBy(talks: Talks, listener: Viewer): Talks {
  const known = promisesKnownTo(talks.table, listener);
  const standing = talks.standing.filter((promised) =>
    known.some((other) => isDeepStrictEqual(promised, other)),
  );
  const trust = trustIn(talks.table, talks.seat, talks.rival, listener);
  return { ...talks, standing, trust };
}

function overlap(one: AnyPromise, other: AnyPromise): boolean {
  if (one.occasion !== other.occasion) return false;
  return !one.matter || !other.matter || one.matter === other.matter;
}

/** Whether keeping one might mean breaking the other. Two deeds may need the same turn. */
function conflict(one: AnyPromise, other: AnyPromise): boolean {
  if (one.abstains && other.abstains) return false;
  return one.abstains || other.abstains
    ? overlap(one, other)
    : one.occasion === other.occasion;
}

function ownTypes(
  { game, seat, rival }: Talks,
  codes: readonly string[],
): AnyPromise[] {
  return codes.map((code) =>
    typeOfPromise(game, { by: seat, to: rival, code }),
  );
}

/** The promises on the same matter that its hearer already has from its maker. */
function overlapping(
  { game, standing }: Talks,
  promised: Promised,
): Promised[] {
  const { by, to } = promised;
  const type = typeOfPromise(game, promised);
  return standing.filter(
    (other) =>
      other.by === by &&
      (other.to ?? to) === to &&
      overlap(type, typeOfPromise(game, other)),
  );
}

/** Those among them that differ from it, at most, in how long they last. */
function earlierForms(
  talks: Talks,
  promised: Promised,
): { other: Promised; isShorter: boolean }[] {
  const { game, view } = talks;
  const timeOf = (each: Promised): { longest: string; rank: number } => {
    const spans = game.promises?.spans?.(view, each) ?? [];
    return {
      longest: spans.at(-1)?.code ?? each.code,
      rank: spans.findIndex(({ code }) => code === each.code),
    };
  };
  return overlapping(talks, promised).flatMap((other) => {
    const [time, earlier] = [timeOf(promised), timeOf(other)];
    return time.longest === earlier.longest
      ? { other, isShorter: earlier.rank < time.rank }
      : [];
  });
}

/** Why the computer cannot promise these, whatever it is paid. */
function obstacleTo(talks: Talks, gives: readonly string[]): Text | null {
  const { game, seat, rival, standing } = talks;
  const earlier = gives.flatMap((code) =>
    earlierForms(talks, { by: seat, to: rival, code }),
  );
  if (earlier.some(({ isShorter }) => !isShorter))
    return "You have my word on that already. Ask for something new.";
  const own = ownTypes(talks, gives);
  const clashes = (type: AnyPromise): boolean =>
    own.some((one) => one !== type && conflict(one, type));
  if (own.some(clashes))
    return "I might have to break one of those to keep the other. Ask for less.";
  const clash = standing.find(
    (promised) =>
      promised.by === seat &&
      !earlier.some(({ other }) => other === promised) &&
      clashes(typeOfPromise(game, promised)),
  );
  if (!clash) return null;
  const other = clash.to === null ? "the table" : nameOf(clash.to);
  const hearer = clash.to === rival ? "you" : other;
  return `That might clash with a promise that I have made to ${hearer}. Ask for something else.`;
}

/** The share of its worth that a rival's promise adds to those that they have made already. */
function noveltyOf(talks: Talks, promised: Promised): number {
  const made = overlapping(talks, promised).length;
  if (made === 0) return 1;
  const shorter = earlierForms(talks, promised).filter(
    ({ isShorter }) => isShorter,
  );
  return shorter.length === made ? 0.5 : 0;
}

/** Why a promise of the rival's is worth nothing, if anybody could see that it is. */
function doubtAbout(talks: Talks, code: string): Text | null {
  const { game, seat, rival, view } = talks;
  if (isInOwnWords(code))
    return "I cannot put a price on your own words. Pick one of the terms.";
  const promised = { by: rival, to: seat, code };
  if (noveltyOf(talks, promised) === 0)
    return "I have your word on that already. Offer me something new.";
  return game.computer.dealing?.doubt(view, promised) ?? null;
}

/** Of promises that overlap, only the best counts. One that would do harm is always believed. */
function worthOfWants(talks: Talks, wants: readonly string[]): number {
  const { game, seat, rival, view, trust } = talks;
  const terms = wants
    .map((code) => {
      const promised = { by: rival, to: seat, code };
      const type = typeOfPromise(game, promised);
      const worth = type.worth(view);
      if (worth <= 0) return { type, worth };
      const isEmpty =
        isInOwnWords(code) || game.computer.dealing?.doubt(view, promised);
      return {
        type,
        worth: isEmpty ? 0 : worth * trust * noveltyOf(talks, promised),
      };
    })
    .sort((one, other) => other.worth - one.worth);
  const counted = terms.filter(
    ({ type, worth }, at) =>
      worth < 0 ||
      !terms.slice(0, at).some((better) => overlap(better.type, type)),
  );
  return sumOf(counted, ({ worth }) => worth);
}

/** What the computer would gain beyond its margin. It agrees to whatever gains more than nothing. */
export function gainFrom(talks: Talks, { gives, wants }: Terms): number {
  const { table, seat, view } = talks;
  if (gives.some(isInOwnWords)) return -Infinity;
  const costs = ownTypes(talks, gives).map((type) => type.worth(view));
  if (costs.some((cost) => cost <= -1)) return -Infinity;
  // It does nothing for nothing, even if it would have done it anyway.
  const cost = sumOf(costs, (each) => Math.min(-0.01, each));
  const gain =
    worthOfWants(talks, wants) + cost - personalityAt(table, seat).margin;
  return gain > 0 && obstacleTo(talks, gives) !== null ? -Infinity : gain;
}

/** Whether the computer that made this offer would still gain by it. */
export function suitsItsMaker(loaded: LoadedTable, offer: Deal): boolean {
  const { from, to, gives, wants } = offer;
  const terms = { gives: codesOf(gives), wants: codesOf(wants) };
  return to !== null && gainFrom(talksWith(loaded, from, to), terms) > 0;
}

/** What the rival could promise that the computer would like, the best first. */
function wishes(talks: Talks): string[] {
  const side = { name: "wants", from: talks.seat, to: talks.rival } as const;
  return termsFor(talks, side)
    .map((code) => ({ code, worth: worthOfWants(talks, [code]) }))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth)
    .map(({ code }) => code);
}

function showsHand(talks: Talks, code: string): boolean {
  return ownTypes(talks, [code]).some((type) => type.needsHiddenCard);
}

/**
 * The nearest terms that it would accept: it asks for one thing more, or two, or else gives one less.
 * It names no price for what takes a hidden card, or anybody could read its hand by asking.
 */
export function counterTo(talks: Talks, asked: Terms): Terms | undefined {
  const { wants } = asked;
  const gives = asked.gives.filter((code) => !showsHand(talks, code));
  const kept = wants.filter((code) => worthOfWants(talks, [code]) > 0);
  const more = wishes(talks).filter((code) => !kept.includes(code));
  const additions = [
    [],
    ...more.map((code) => [code]),
    ...more.slice(1).map((code) => [...more.slice(0, 1), code]),
  ];
  const fewer = gives.map((code) => gives.filter((other) => other !== code));
  return [gives, ...fewer]
    .flatMap((given) =>
      additions.map((added) => ({ gives: given, wants: [...kept, ...added] })),
    )
    .find(
      (terms) =>
        terms.gives.length > 0 &&
        terms.wants.length <= LIMITS.termsPerSide &&
        gainFrom(talks, terms) > 0,
    );
}

/** What is wrong with the rival's side of an offer, if something plainly is. */
export function flawIn(talks: Talks, { wants }: Terms): Text | undefined {
  return wants.flatMap((code) => doubtAbout(talks, code) ?? [])[0];
}

/** The best term that the rival could add to these. */
function hintAfter(talks: Talks, wants: readonly string[]): Text | undefined {
  const { game, seat, rival } = talks;
  if (wants.length >= LIMITS.termsPerSide) return undefined;
  const worth = worthOfWants(talks, wants);
  const code = wishes(talks).find(
    (wish) => worthOfWants(talks, [...wants, wish]) > worth,
  );
  return code && typeOfPromise(game, { by: rival, to: seat, code }).yours;
}

/** Why it says no. The words are the same whatever cards it holds. */
export function reasonAgainst(talks: Talks, terms: Terms): Text {
  const { gives, wants } = terms;
  if (gives.length + wants.length === 0)
    return "I deal in terms, not in letters. Pick one.";
  const flaw = obstacleTo(talks, gives) ?? flawIn(talks, terms);
  if (flaw) return flaw;
  const hint = hintAfter(talks, wants);
  if (gives.some((code) => showsHand(talks, code)))
    return sentence(
      `Either I lack the card or that is too little, and which is my secret. ${hint ? `It would help if ${hint}` : "Promise for longer, or ask for something else"}`,
    );
  const trusting = { ...talks, trust: TRUST_IN_STRANGER };
  if (talks.trust < trusting.trust && gainFrom(trusting, terms) > 0)
    return "You have broken your word before, so it buys less. Ask for less, or mend your name by keeping some bargains.";
  return sentence(
    `That is worth more to me than you offer. Promise for longer, or ${hint ? `I might do you a smaller favour if ${hint}` : "ask for less"}`,
  );
}
