import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal, VerdictKind } from "../model/deal.ts";
import {
  audienceOf,
  describeDeal,
  describeOffer,
  offerInWords,
  sentence,
} from "../model/deal-words.ts";
import type { EventOf } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import { isInOwnWords } from "../model/own-words.ts";
import type { Term } from "../model/promises.ts";
import {
  answerersOf,
  rivalsOf,
  termsOf,
  termToJudge,
  typeOfPromise,
} from "../model/promises.ts";
import { isComputer, playerIn, seatsWhere } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import {
  type Announcement,
  closing,
  inPrivate,
  inPublic,
  type Ping,
  pingOf,
} from "./announcement.ts";
import { isPingedInChannelNow } from "./notices.ts";

// The part of the policy that is about offers: deals between players, and a game's own trades.

type VerdictWords = Partial<Record<VerdictKind, (by: Text, to: Text) => Text>>;

/** A verdict with no words here is not announced. */
const VERDICT_WORDS: Readonly<Record<Term["role"], VerdictWords>> = {
  promise: {
    kept: (by, to) => `🤝 ${by} **kept** their word to ${to}`,
    broken: (by, to) => `🗡️ ${by} **broke** their word to ${to}`,
    defaulted: (by, to) => `⌛ ${by} **defaulted** on their word to ${to}`,
    moot: (by, to) => `${by}'s word to ${to} was never put to the test`,
    letOff: (by, to) => `🕊️ ${by} is **let off** their word to ${to}`,
    disputed: (by, to) =>
      `⚖️ ${by} **disputes** that they broke their word to ${to}`,
    walkedAway: (by, to) => `🚪 ${by} **walked away** from their word to ${to}`,
    ended: (by, to) => `${by}'s word to ${to} ends, as a seat changes hands`,
  },
  threat: {
    kept: (by, to) => `🔨 ${by} **carried out** their threat to ${to}`,
    broken: (by, to) => `🎈 ${by}'s threat to ${to} was a **bluff**`,
    defaulted: (by, to) => `⌛ ${by}'s threat to ${to} was lost to the clock`,
    moot: (by, to) => `${by}'s threat to ${to} was never put to the test`,
    letOff: (by, to) => `${by}'s threat to ${to} was never put to the test`,
    disputed: (by, to) =>
      `⚖️ ${by} **disputes** that their threat to ${to} was a bluff`,
  },
  demand: { broken: (by, to) => `🔥 ${by} **defies** ${to}'s threat` },
};

/** Somebody who takes DMs about secret deals alone is told only that something waits. */
function discreet(table: Table, ping: Ping & { to: Seat }): Ping {
  const { dm, secretDm } = playerIn(table, ping.to).habits;
  if (!ping.secret || dm || !secretDm) return ping;
  return {
    ...ping,
    ask: "something waits for you",
    text: "🤫 It is for your eyes only.",
    about: ping.about.kind === "turn" ? ping.about : { kind: "sealed" },
    optedIn: true,
  };
}

/** Tells of a deal to those who may know of it. */
function toParties({ secret, from, to }: Deal, text: Text): Announcement {
  return secret && to !== null
    ? inPrivate([from, to], `🤫 ${text}`)
    : inPublic(text);
}

function isBetweenComputers(table: Table, { from, to }: Deal): boolean {
  return to !== null && isComputer(table, from) && isComputer(table, to);
}

const TABLE_TALK = "💬";

export function isTableTalk(line: Text): boolean {
  return line.startsWith(TABLE_TALK);
}

export function computerRemarked({
  seat,
  to,
  secret,
  remark,
}: EventOf<"computerRemarked">): Announcement {
  const text = `${TABLE_TALK} ${nameOf(seat)}${to === undefined ? "" : `, to ${nameOf(to)}`}: “${remark}”`;
  return secret && to !== undefined
    ? inPrivate([seat, to], `🤫 ${text}`)
    : inPublic(text);
}

/** Only between people: a computer answers while the maker is still looking, and needs no telling. */
function answerPings(
  table: Table,
  answerer: Seat,
  maker: Seat,
  text: Text,
  secret: boolean,
): Ping[] {
  const isPresent = (seat: Seat): boolean =>
    playerIn(table, seat).computer === null;
  const ping = { ...pingOf(maker, "you have an answer", text), secret };
  return isPresent(answerer) && isPresent(maker) ? [discreet(table, ping)] : [];
}

const JUDGED_BY_PEOPLE =
  "\nWhoever a promise in quotes is made to judges it, from /deal list.";

function howItIsJudged(deal: Deal): Text {
  const hasOwnWords = termsOf(deal).some(({ promised }) =>
    isInOwnWords(promised.code),
  );
  return deal.agreed && hasOwnWords ? JUDGED_BY_PEOPLE : "";
}

const ASKS = {
  offer: "deal?",
  declaration: "you have a promise",
  threat: "you have been warned",
} as const;

export function offerMade(change: Change, deal: Deal): Announcement {
  const { id, kind, secret } = deal;
  if (isBetweenComputers(change.table, deal)) return {};
  const words = describeOffer(
    change,
    deal,
    secret ? [deal.from, deal.to] : [null],
  );
  const text = `${kind === "threat" ? "⚡" : "📜"} ${words}${howItIsJudged(deal)}`;
  if (isComputer(change.table, deal.from)) return toParties(deal, text);
  // What needs no answer is only brought to the notice of the rival that it names.
  const recipients =
    deal.agreed && deal.to !== null
      ? [deal.to]
      : answerersOf(change.table, deal);
  const pings = recipients.map((to) =>
    discreet(change.table, {
      to,
      ask: ASKS[kind],
      text: secret ? `🤫 ${text}` : text,
      about: deal.agreed ? { kind: "turn" } : { kind: "deal", id },
      secret,
    }),
  );
  if (secret) return { ...toParties(deal, text), pings };
  // The story need not repeat what a ping is about to say in the same channel.
  const isInPing = recipients.some((seat) =>
    isPingedInChannelNow(change, seat),
  );
  // What is put to the whole table concerns every rival, though it names none of them.
  const logLine = {
    text,
    ...(deal.to === null && { touches: rivalsOf(change.table, deal.from) }),
  };
  return { ...(!isInPing && inPublic(text)), logLine, pings };
}

export function offerAnswered(
  change: Change,
  { deal, seat, accepted }: EventOf<"offerAnswered">,
): Announcement {
  const who = nameOf(seat);
  const text = accepted
    ? `🤝 ${who} accepts. ${describeDeal(change, deal)}${howItIsJudged(deal)}`
    : `🙅 ${who} declines an offer from ${nameOf(deal.from)}.`;
  const answer = `${who} ${accepted ? "accepts" : "declines"} your offer.`;
  return {
    ...toParties(deal, text),
    // A trade's maker is told by the game.
    pings:
      deal.trade === null
        ? answerPings(change.table, seat, deal.from, answer, deal.secret)
        : [],
    ...closing("deal", deal.id, accepted ? "Accepted." : "Declined."),
  };
}

/** An offer leaves the table unanswered. A computer's goes without a word. */
export function offerGone(
  { table }: Change,
  deal: Deal,
  text: Text,
  outcome: Text,
): Announcement {
  if (isComputer(table, deal.from)) return {};
  return { ...toParties(deal, text), ...closing("deal", deal.id, outcome) };
}

export function promiseJudged(
  change: Change,
  { deal, term, verdict, judge, alone }: EventOf<"promiseJudged">,
): Announcement {
  const { table, game } = change;
  const { promised, role } = term;
  const { by, to } = promised;
  const { id, secret } = deal;
  const headline = VERDICT_WORDS[role][verdict]?.(
    nameOf(by),
    alone ? "a former player" : audienceOf(to),
  );
  // Between computers, only a betrayal is news.
  if (!headline || (isBetweenComputers(table, deal) && verdict !== "broken"))
    return {};
  const source = judge === undefined ? "" : `, says ${nameOf(judge)}`;
  const words =
    role === "demand"
      ? offerInWords(change, deal)
      : sentence(typeOfPromise(game, promised).mine);
  const text = `${headline}${source}: ${words}`;
  const accusation = pingOf(by, "is that fair?", text, { kind: "verdict", id });
  const isAccused =
    verdict === "broken" && judge !== undefined && role !== "demand";
  const isInPing = isAccused && !secret && isPingedInChannelNow(change, by);
  const told =
    alone && secret ? inPrivate([by], `🤫 ${text}`) : toParties(deal, text);
  // A finished table's message is left as it is: the recap shows what was judged afterwards.
  const isPostscript = judge !== undefined || verdict === "disputed";
  const isLoggedOnly = isInPing || (isPostscript && table.status === "over");
  return {
    ...(isLoggedOnly ? { logLine: { text } } : told),
    ...(isAccused && { pings: [discreet(table, { ...accusation, secret })] }),
    ...(verdict === "disputed" && closing("verdict", id, "Disputed.")),
  };
}

/** At the game's end, asks once each person who has a promise in own words left to judge. */
export function judgingPings({ table }: Change): Ping[] {
  const judges = seatsWhere(table, (_, seat) =>
    table.deals.some((deal) => termToJudge(table, deal, seat)),
  );
  const text = `📜 You are owed a promise that only you can judge. You have ${LIMITS.judgingDays} days.`;
  return judges.map((seat) =>
    pingOf(seat, "was it kept?", text, { kind: "judging" }),
  );
}

export function decisionOffered(
  change: Change,
  { seat, id, decision }: EventOf<"decisionOffered">,
): Announcement {
  const answers = decision.answers.map(({ pick, label }) => ({ pick, label }));
  const carried = change.events.flatMap((event) =>
    event.type === "offerMade" &&
    event.deal.trade !== null &&
    event.deal.to === seat
      ? `📜 ${describeOffer(change, event.deal, [null])}`
      : [],
  );
  const text = [decision.notice, ...carried].join("\n");
  return {
    pings: [pingOf(seat, "deal?", text, { kind: "offer", id, answers })],
  };
}

export function decisionAnswered(
  { table }: Change,
  { seat, id, answer }: EventOf<"decisionAnswered">,
): Announcement {
  const { tell, label } = answer;
  return {
    pings: tell ? answerPings(table, seat, tell.seat, tell.text, false) : [],
    ...closing("offer", id, `Answered: ${label}.`),
  };
}
