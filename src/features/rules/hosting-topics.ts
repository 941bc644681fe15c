import type { Game } from "../../engine/game.ts";
import type { Topic } from "../../engine/wording.ts";
import { LIMITS } from "../../tables/model/limits.ts";

/** What the bot adds to every game. `keywords` are other words by which each is looked up. */
export const HOSTING_TOPICS: readonly (Topic & {
  readonly keywords: string;
})[] = [
  {
    id: "deals",
    title: "Deals and promises",
    keywords:
      "deal, promise, pledge, threat, betray, secret deal, back room, lend, loan",
    lines: [
      "Haggle in the chat, then press **Deal** to put it on record. A deal can be open or secret, and can last a Round or the whole game.",
      "Promises bind nobody. You are warned before you break one, and your record shows on every offer that you make.",
      "A threat needs no answer. A promise in your own words is judged by whoever is owed it.",
      "/deal list shows what is open, and /deal backroom opens a private thread.",
    ],
  },
  {
    id: "clocks",
    title: "Clocks and time-outs",
    keywords:
      "time, how long I have for a turn, deadline, late, pause, pace, nudge",
    lines: [
      "Each decision has the table's time, which is a day unless the host chose another. It starts when you are pinged.",
      "If your time runs out, I make a harmless move for you. After two missed turns the computer plays your seat until you press Play.",
      "/game pause stops every clock, /game pace proposes another time, and /game nudge reminds whoever is slow.",
    ],
  },
  {
    id: "away",
    title: "Quiet hours and time away",
    keywords: "night, sleep, ping, notification, holiday, vacation, time zone",
    lines: [
      "Once /settings has your time zone, a slow game does not ping you at night, and your clock stands still. It can also ping you by DM.",
      `/away stops your clocks for a holiday, for up to ${LIMITS.awayDays} days at each table.`,
    ],
  },
  {
    id: "orders",
    title: "Standing orders and queued moves",
    keywords: "always, automatic, queue, keep it moving",
    lines: [
      "A standing order answers a routine question for you, so that nobody waits. /orders sets them, and only you know of them.",
      "While you wait, **Queue a move** chooses your next turn, in a game that allows it. It is dropped if what it rests on changes.",
    ],
  },
  {
    id: "leaving",
    title: "Undoing, leaving and ending",
    keywords:
      "undo, take back, mistake, leave, quit, resign, replace, substitute, vote",
    lines: [
      "/game undo takes back your last move, if it showed nobody anything new and nobody has moved since.",
      "/game leave gives your seat to the computer for good, and counts as a loss. /game replace hands it to a friend.",
      "/game end calls a vote to stop with no winner.",
    ],
  },
  {
    id: "ratings",
    title: "Ratings",
    keywords: "rated, leaderboard, stats, elo, season",
    lines: [
      "A game that begins with people in every seat is rated, unless its lobby says that it is not. You gain by finishing ahead of a rival, and gain less each time from the same one.",
      "/stats shows your record, and /leaderboard the server's.",
    ],
  },
];

/** The game's topics, and then those that every game has. */
export function topicsOf({ wording }: Game): Topic[] {
  return [...wording.topics, ...HOSTING_TOPICS];
}

export function keywordsOf(
  { wording }: Game,
  topicId: string,
): readonly string[] {
  const hosting = HOSTING_TOPICS.find(({ id }) => id === topicId);
  return hosting?.keywords.split(", ") ?? wording.keywords?.[topicId] ?? [];
}
