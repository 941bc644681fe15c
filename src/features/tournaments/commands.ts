import { channelMention } from "discord.js";
import { button, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import { refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { playButton } from "../screens/buttons.ts";
import { welcome } from "../screens/welcome.ts";
import { seatIds } from "../seats/ids.ts";
import {
  changeTournament,
  type Found,
  tournamentHere,
  tournamentWithId,
} from "./access.ts";
import { tournamentIds } from "./ids.ts";
import {
  PLACINGS_ON_PAGE,
  placingLine,
  standingsButton,
  standingsPage,
} from "./messages.ts";
import { signUp, withdraw } from "./model/entering.ts";
import { standingsOf } from "./model/scoring.ts";
import {
  entrantOf,
  isSeated,
  matchOf,
  type Tournament,
} from "./model/tournament.ts";

function waiting({ rounds, roundCount }: Tournament): Text {
  return rounds.length < roundCount
    ? "It has started, so you are a substitute. You play from the next round, or sooner if a seat falls empty. I'll ping you."
    : "This is its last round, so you are a substitute, and play only if a seat falls empty. I'll ping you if one does.";
}

async function enter(context: Context, tournament: Tournament): Promise<Reply> {
  const room = await context.caller.maySit(tournament.guildId);
  if (!room.ok) return room;
  const entered = await changeTournament(context, tournament, (each) =>
    signUp(each, context.caller),
  );
  if (!entered.ok) return entered;
  return welcome(
    context,
    entered.value.value.status === "substitute"
      ? waiting(tournament)
      : `You're in ${verbatim(tournament.name)}. I'll ping you when your table opens.`,
  );
}

async function leave(context: Context, tournament: Tournament): Promise<Reply> {
  const left = await changeTournament(context, tournament, (each) =>
    withdraw(each, context.caller.userId),
  );
  if (!left.ok) return left;
  const { tournament: after, value: entrant } = left.value;
  const match = matchOf(after, entrant);
  if (!match?.opened || !isSeated(after, entrant))
    return { text: "You have withdrawn. **Sign up** brings you back." };
  return {
    text: "You have withdrawn from later rounds. The game that you are in still counts, unless you leave it. **Sign up** brings you back.",
    rows: [[button("Leave it too", seatIds.quit(match.tableId), "danger")]],
  };
}

async function findTable(
  context: Context,
  tournament: Tournament,
): Promise<Reply> {
  const entrant = entrantOf(tournament, context.caller.userId);
  const match = entrant && matchOf(tournament, entrant);
  if (!match || match.unseated.includes(entrant.number))
    return {
      text:
        entrant?.status === "substitute"
          ? waiting(tournament)
          : "You have no table in this round.",
    };
  if (!match.opened || match.channelId === null)
    return { text: "Your table is not open yet. I'll ping you when it is." };
  return {
    text: `You are at ${channelMention(match.channelId)}.`,
    rows: [match.scores ? [] : [playButton(match.tableId)]],
  };
}

function showStandings(context: Context, found: Found, wanted: number): Reply {
  if (!found.ok) return found;
  const { tournament } = found.value;
  const standings = standingsOf(tournament);
  if (standings.length === 0)
    return refuse("There are no standings until the first round begins.");
  const last = Math.ceil(standings.length / PLACINGS_ON_PAGE) - 1;
  const page = Math.min(wanted, last);
  const { picture, sheet } = standingsPage(found.value, standings, page);
  const own = standings.find(
    ({ entrant }) => entrant.userId === context.caller.userId,
  );
  const ownLine = own && placingLine(tournament, own);
  const embeds = [
    ownLine && !sheet.lines.includes(ownLine)
      ? { ...sheet, lines: [...sheet.lines, `You: ${ownLine}`] }
      : sheet,
  ];
  return {
    rows: [
      [
        ...(page > 0 ? [standingsButton(tournament, page - 1, "◀")] : []),
        ...(page < last
          ? [standingsButton(tournament, page + 1, "More ▶")]
          : []),
      ],
    ],
    illustrated: { picture: () => picture, embeds: () => embeds },
  };
}

const BUTTONS = {
  in: enter,
  out: leave,
  mine: findTable,
};

export const tournaments: Feature = [
  { family: "event", description: "Run a tournament of several rounds" },
  command({
    path: "event standings",
    description: "Who leads the event here",
    heading: "Start",
    rare: true,
    run: async (context) =>
      showStandings(context, await tournamentHere(context), 0),
  }),
  control(tournamentIds.event, async (context, [id, which]) => {
    const found = await tournamentWithId(context, id);
    return found.ok ? BUTTONS[which](context, found.value.tournament) : found;
  }),
  control(tournamentIds.standings, async (context, [id, page]) =>
    showStandings(context, await tournamentWithId(context, id), page),
  ),
];
