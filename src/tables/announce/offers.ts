import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal, VerdictKind } from "../model/deal.ts";
import { describeDeal } from "../model/deal-words.ts";
import type { EventOf } from "../model/events.ts";
import { answerersOf, termOf } from "../model/promises.ts";
import { playerIn } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import {
  type Announcement,
  inPrivate,
  inPublic,
  type Ping,
  subjectKey,
} from "./announcement.ts";
import { isPingedInChannelNow } from "./notices.ts";

// The part of the policy that is about offers: deals between players, and a game's own trades.

const VERDICT_WORDS: Readonly<
  Record<VerdictKind, (by: Text, words: Text) => Text>
> = {
  kept: (by, words) => `🤝 ${by} **kept** their word to ${words}.`,
  broken: (by, words) => `🗡️ ${by} **broke** their word to ${words}.`,
  defaulted: (by, words) => `⌛ ${by} **defaulted** on their word to ${words}.`,
  moot: (by, words) => `${by}'s promise to ${words} was never put to the test.`,
};

/** Tells of a deal to those who may know of it. */
export function toParties(
  { secret, from, to }: Deal,
  text: Text,
): Announcement {
  return secret && to !== null
    ? inPrivate([from, to], `🤫 ${text}`)
    : inPublic(text);
}

export function dealOutcome(
  { id }: Deal,
  text: Text,
): NonNullable<Announcement["outcome"]> {
  return { of: subjectKey({ kind: "deal", id }), text };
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
  return isPresent(answerer) && isPresent(maker)
    ? [
        {
          to: maker,
          ask: "you have an answer",
          text,
          about: { kind: "turn" },
          secret,
        },
      ]
    : [];
}

export function offerMade(change: Change, deal: Deal): Announcement {
  const { id, secret } = deal;
  const text = `📜 ${describeDeal(change, deal)}`;
  const recipients = answerersOf(change.table, deal);
  const pings = recipients.map(
    (to): Ping => ({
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
  return { ...(isInPing ? { note: { text } } : toParties(deal, text)), pings };
}

export function offerAnswered(
  change: Change,
  { deal, seat, accepted }: EventOf<"offerAnswered">,
): Announcement {
  const who = nameOf(seat);
  const text = accepted
    ? `🤝 ${who} accepts. ${describeDeal(change, deal)}`
    : `🙅 ${who} declines an offer from ${nameOf(deal.from)}.`;
  const answer = `${who} ${accepted ? "accepts" : "declines"} your offer.`;
  return {
    ...toParties(deal, text),
    pings: answerPings(change.table, seat, deal.from, answer, deal.secret),
    outcome: dealOutcome(deal, accepted ? "Accepted." : "Declined."),
  };
}

export function promiseJudged(
  { game }: Change,
  { deal, promised, verdict }: EventOf<"promiseJudged">,
): Announcement {
  return toParties(
    deal,
    VERDICT_WORDS[verdict](nameOf(promised.by), termOf(game, promised).words),
  );
}

export function decisionOffered({
  seat,
  id,
  decision,
}: EventOf<"decisionOffered">): Announcement {
  const answers = decision.answers.map(({ pick, label }) => ({ pick, label }));
  return {
    pings: [
      {
        to: seat,
        ask: "deal?",
        text: decision.notice,
        about: { kind: "offer", id, answers },
      },
    ],
  };
}

export function decisionAnswered(
  { table }: Change,
  { seat, id, answer }: EventOf<"decisionAnswered">,
): Announcement {
  const { tell, label } = answer;
  return {
    pings: tell ? answerPings(table, seat, tell.seat, tell.text, false) : [],
    outcome: {
      of: subjectKey({ kind: "offer", id }),
      text: `Answered: ${label}.`,
    },
  };
}
