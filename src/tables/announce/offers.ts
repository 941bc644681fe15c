import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal, VerdictKind } from "../model/deal.ts";
import {
  audienceOf,
  describeDeal,
  describeOffer,
  sentence,
} from "../model/deal-words.ts";
import type { EventOf } from "../model/events.ts";
import { isInOwnWords } from "../model/own-words.ts";
import { answerersOf, sidesOf, typeOfPromise } from "../model/promises.ts";
import { playerIn } from "../model/seats.ts";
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

const VERDICT_WORDS: Readonly<
  Record<VerdictKind, (by: Text, to: Text) => Text>
> = {
  kept: (by, to) => `🤝 ${by} **kept** their word to ${to}`,
  broken: (by, to) => `🗡️ ${by} **broke** their word to ${to}`,
  defaulted: (by, to) => `⌛ ${by} **defaulted** on their word to ${to}`,
  moot: (by, to) => `${by}'s word to ${to} was never put to the test`,
  letOff: (by, to) => `🕊️ ${by} is **let off** their word to ${to}`,
  disputed: (by, to) =>
    `⚖️ ${by} **disputes** that they broke their word to ${to}`,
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

export function offerMade(change: Change, deal: Deal): Announcement {
  const { id, secret } = deal;
  const text = `📜 ${describeOffer(change, deal, secret ? [deal.from, deal.to] : [null])}`;
  const recipients = answerersOf(change.table, deal);
  const pings = recipients.map((to) =>
    discreet(change.table, {
      to,
      ask: "deal?",
      text: secret ? `🤫 ${text}` : text,
      about: { kind: "deal", id },
      secret,
    }),
  );
  // The story need not repeat what a ping is about to say in the same channel.
  const isInPing =
    !secret && recipients.some((seat) => isPingedInChannelNow(change, seat));
  return {
    ...(isInPing ? { logLine: { text } } : toParties(deal, text)),
    pings,
  };
}

export function offerAnswered(
  change: Change,
  { deal, seat, accepted }: EventOf<"offerAnswered">,
): Announcement {
  const who = nameOf(seat);
  const judging = sidesOf(deal).some(({ pledge }) => isInOwnWords(pledge.code))
    ? "\nWhoever a promise in quotes is made to judges it, from /deal list."
    : "";
  const text = accepted
    ? `🤝 ${who} accepts. ${describeDeal(change, deal)}${judging}`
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

/** An offer leaves the table unanswered. */
export function offerGone(deal: Deal, text: Text, outcome: Text): Announcement {
  return { ...toParties(deal, text), ...closing("deal", deal.id, outcome) };
}

export function promiseJudged(
  change: Change,
  { deal, promised, verdict, judge }: EventOf<"promiseJudged">,
): Announcement {
  const { table, game } = change;
  const { by, to } = promised;
  const { id, secret } = deal;
  const source = judge === undefined ? "" : `, says ${nameOf(judge)}`;
  const text = `${VERDICT_WORDS[verdict](nameOf(by), audienceOf(to))}${source}: ${sentence(typeOfPromise(game, promised).mine)}`;
  const accusation = pingOf(by, "is that fair?", text, { kind: "verdict", id });
  const isAccused = verdict === "broken" && judge !== undefined;
  const isInPing = isAccused && !secret && isPingedInChannelNow(change, by);
  return {
    ...(isInPing ? { logLine: { text } } : toParties(deal, text)),
    ...(isAccused && { pings: [discreet(table, { ...accusation, secret })] }),
    ...(verdict === "disputed" && closing("verdict", id, "Disputed.")),
  };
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
