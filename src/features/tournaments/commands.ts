import { channelMention } from "discord.js";
import { button, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import { mayOrganise } from "../../discord/routing/who-may.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { playButton } from "../screens/buttons.ts";
import { welcome } from "../screens/welcome.ts";
import { seatIds } from "../seats/ids.ts";
import { tournamentIds } from "./ids.ts";
import {
  PLACINGS_ON_PAGE,
  placingLine,
  standingsButton,
  standingsPage,
} from "./messages.ts";
import { endEarly, signUp, startNow, withdraw } from "./model/entering.ts";
import { standingsOf } from "./model/scoring.ts";
import {
  entrantOf,
  isSeated,
  type LoadedTournament,
  matchOf,
  type Tournament,
} from "./model/tournament.ts";
import type { Edited } from "./tournaments.ts";

type Found = Result<LoadedTournament>;

const WAITING: Text =
  "It has started, so you are a substitute. I'll ping you when there is a seat for you.";

/** The event of the table here, or else the latest of this channel or of the one that it is in. */
async function tournamentHere(context: Context): Promise<Found> {
  const {
    place: { channelId, parentId },
    services,
  } = context;
  const { tables, tournaments } = services;
  const id = (await tables.readChannel(channelId))?.table.tournamentId;
  const loaded =
    (await tournaments.latestIn(channelId)) ??
    (id ? await tournaments.read(id) : null) ??
    (parentId ? await tournaments.latestIn(parentId) : null);
  return loaded
    ? ok(loaded)
    : refuse("There is no event in this channel. /event new opens one.");
}

async function tournamentWithId(context: Context, id: string): Promise<Found> {
  const here = await tournamentHere(context);
  if (here.ok && here.value.tournament.id === id) return here;
  const loaded = await context.services.tournaments.read(id);
  return loaded &&
    [context.place.channelId, context.place.parentId].includes(
      loaded.tournament.channelId,
    )
    ? ok(loaded)
    : refuse("That belongs to an event somewhere else.");
}

function change<T>(
  context: Context,
  { id }: Tournament,
  edit: (tournament: Tournament) => Result<T>,
): Promise<Result<Edited<T>>> {
  return context.save(({ tournaments }) => tournaments.change(id, edit));
}

async function enter(context: Context, tournament: Tournament): Promise<Reply> {
  const room = await context.caller.maySit(tournament.guildId);
  if (!room.ok) return room;
  const entered = await change(context, tournament, (each) =>
    signUp(each, context.caller),
  );
  if (!entered.ok) return entered;
  return welcome(
    context,
    entered.value.value.status === "substitute"
      ? WAITING
      : `You're in ${verbatim(tournament.name)}. I'll ping you when your table opens.`,
  );
}

async function leave(context: Context, tournament: Tournament): Promise<Reply> {
  const left = await change(context, tournament, (each) =>
    withdraw(each, context.caller.userId),
  );
  if (!left.ok) return left;
  const { tournament: after, value: entrant } = left.value;
  const match = matchOf(after, entrant);
  if (!match?.opened || !isSeated(after, entrant))
    return { text: "You have withdrawn." };
  return {
    text: "You have withdrawn from later rounds. The game that you are in still counts, unless you leave it.",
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
          ? WAITING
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
  const ownLine = own && placingLine(own);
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

async function organise(
  context: Context,
  tournament: Tournament,
  edit: (tournament: Tournament) => Result<null>,
  text: Text,
): Promise<Reply> {
  const allowed = mayOrganise(context);
  const changed = allowed.ok
    ? await change(context, tournament, edit)
    : allowed;
  return changed.ok ? { text } : changed;
}

async function start(context: Context): Promise<Reply> {
  const here = await tournamentHere(context);
  if (!here.ok) return here;
  return organise(
    context,
    here.value.tournament,
    (tournament) => startNow(tournament, context.services.clock.now()),
    "The draw is being made. The sheet will link to each table as it opens.",
  );
}

async function confirmEnd(context: Context): Promise<Reply> {
  const here = await tournamentHere(context);
  if (!here.ok) return here;
  const { tournament } = here.value;
  const allowed = mayOrganise(context);
  const trial = allowed.ok ? endEarly(tournament) : allowed;
  if (!trial.ok) return trial;
  return {
    text: `**End ${verbatim(tournament.name)} now?** Its games are stopped and scored as they stand. It cannot be undone.`,
    rows: [
      [
        button(
          "End it now",
          tournamentIds.event(tournament.id, "end"),
          "danger",
        ),
        button("Carry on", seatIds.cancel()),
      ],
    ],
  };
}

const BUTTONS = {
  in: enter,
  out: leave,
  mine: findTable,
  end: (context: Context, tournament: Tournament): Promise<Reply> =>
    organise(context, tournament, endEarly, "The event is being closed."),
};

export const tournaments: Feature = [
  { family: "event", description: "Run a tournament of several rounds" },
  command({
    path: "event start",
    description: "Seat everybody and begin (Manage Events)",
    heading: "Start",
    rare: true,
    run: start,
  }),
  command({
    path: "event standings",
    description: "Who leads the event here",
    heading: "Start",
    rare: true,
    run: async (context) =>
      showStandings(context, await tournamentHere(context), 0),
  }),
  command({
    path: "event end",
    description: "Close the event early (Manage Events)",
    heading: "Run it",
    rare: true,
    run: confirmEnd,
  }),
  control(tournamentIds.event, async (context, [id, which]) => {
    const found = await tournamentWithId(context, id);
    return found.ok ? BUTTONS[which](context, found.value.tournament) : found;
  }),
  control(tournamentIds.standings, async (context, [id, page]) =>
    showStandings(context, await tournamentWithId(context, id), page),
  ),
];
