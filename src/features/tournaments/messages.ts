import { channelMention, userMention } from "discord.js";
import type { Payload } from "../../discord/render/payload.ts";
import {
  type Button,
  button,
  type ScreenEmbed,
} from "../../discord/render/screen.ts";
import type { Picture } from "../../engine/picture.ts";
import {
  countOf,
  listOf,
  type Text,
  timeOf,
  verbatim,
} from "../../engine/text.ts";
import { boxLabel } from "../../engine/wording.ts";
import { writeDuration, writePace } from "../../tables/model/durations.ts";
import { tournamentIds } from "./ids.ts";
import {
  type Placing,
  SCORING,
  standingsOf,
  winnersOf,
} from "./model/scoring.ts";
import {
  currentMatches,
  type Entrant,
  entrantsWho,
  type LoadedTournament,
  type Tournament,
} from "./model/tournament.ts";
import { standingsChart } from "./standings-chart.ts";

export const PLACINGS_ON_PAGE = 7;
const MOST_NAMED = 6;

function namesOf(entrants: readonly Entrant[]): Text {
  const names = entrants.slice(0, MOST_NAMED).map(({ name }) => verbatim(name));
  const others = entrants.length - names.length;
  return listOf(others > 0 ? [...names, `${others} more`] : names);
}

function crowning(tournament: Tournament): Text {
  if (tournament.rounds.length === 0) return "Called off before it began.";
  const winners = winnersOf(standingsOf(tournament));
  return winners.length === 0
    ? "It is over, and nobody scored."
    : `👑 **${namesOf(winners)}** ${winners.length === 1 ? "wins" : "win"}!`;
}

/** Where the event has got to. */
function progress(tournament: Tournament): Text {
  const { status, startsAt, rounds, roundCount } = tournament;
  if (status === "over") return crowning(tournament);
  const round = rounds.at(-1);
  if (!round)
    return `Starts ${startsAt === null ? "when the organiser says" : timeOf(startsAt)}.`;
  const when =
    round.endsAt === null
      ? "its tables are opening"
      : `time is up ${timeOf(round.endsAt)}`;
  return `**Round ${rounds.length} of ${roundCount}:** ${when}.`;
}

function chosenOptions({ tournament, game }: LoadedTournament): Text[] {
  return game.lobby.options.flatMap(({ name, values }) => {
    const chosen = tournament.options[name];
    const label = values.find(({ value }) => value === chosen)?.label;
    return chosen === false || !label ? [] : label.replace(/:.*/, "");
  });
}

function fieldLines(tournament: Tournament): Text[] {
  const playing = entrantsWho(tournament, "playing");
  const { length: waiting } = entrantsWho(tournament, "substitute");
  if (tournament.status === "entering")
    return [
      playing.length === 0
        ? "Nobody has signed up yet."
        : `**${playing.length} signed up:** ${namesOf(playing.toReversed())}.`,
    ];
  const links = currentMatches(tournament).flatMap(({ channelId, scores }) =>
    channelId === null
      ? []
      : `${channelMention(channelId)}${scores ? " ✓" : ""}`,
  );
  return tournament.status === "over"
    ? links
    : [
        ...links,
        `${playing.length} playing, ${countOf(waiting, "substitute")}.`,
      ];
}

export function standingsButton(
  { id }: Tournament,
  page: number = 0,
  label: string = "Standings",
): Button {
  return button(label, tournamentIds.standings(id, page));
}

export function myTableButton({ id }: Tournament): Button {
  return button("My table", tournamentIds.event(id, "mine"), "primary");
}

function signUpButtons(id: string): Button[] {
  return [
    button("Sign up", tournamentIds.event(id, "in"), "success"),
    button("Withdraw", tournamentIds.event(id, "out")),
  ];
}

/** The one message that shows an event. What changes is at the bottom, by the buttons. */
export function signUpMessage(loaded: LoadedTournament): Payload {
  const { tournament, game } = loaded;
  const { id, name, status, roundCount, roundMs, tableSize, turnMs } =
    tournament;
  const { organiserId } = tournament;
  const about = [
    [
      game.name,
      ...chosenOptions(loaded),
      ...(game.box.own ? [`📦 ${boxLabel(game.box)}`] : []),
      ...(tournament.rated ? [] : ["not rated"]),
    ].join(" · "),
    `${countOf(roundCount, "round")} of at most ${writeDuration(roundMs)}, at tables of ${tableSize}, with ${writePace(turnMs)}.`,
    ...(organiserId === null ? [] : [`Run by ${userMention(organiserId)}.`]),
    ...SCORING,
  ];
  return {
    embeds: [
      { title: `🏆 ${verbatim(name)}`, lines: about, colour: game.colour },
      {
        lines: [...fieldLines(tournament), progress(tournament)],
        colour: game.colour,
      },
    ],
    rows: [
      status === "over" ? [] : signUpButtons(id),
      [
        ...(status === "playing" ? [myTableButton(tournament)] : []),
        ...(tournament.rounds.length > 0 ? [standingsButton(tournament)] : []),
      ],
    ],
  };
}

export function placingLine({ entrant, place, points, wins }: Placing): Text {
  return `**${place}** · ${verbatim(entrant.name)} · ${points}${wins > 0 ? ` · ${countOf(wins, "win")}` : ""}`;
}

/** A page of the standings, as a picture and in words. */
export function standingsPage(
  { tournament, game }: LoadedTournament,
  standings: readonly Placing[],
  page: number,
): { picture: Picture; sheet: ScreenEmbed & { lines: Text[] } } {
  const shown = standings.slice(
    page * PLACINGS_ON_PAGE,
    (page + 1) * PLACINGS_ON_PAGE,
  );
  const isOver = tournament.status === "over";
  const winners = isOver ? winnersOf(standings) : [];
  const rungs = shown.map(({ entrant, place, points }) => ({
    place,
    points,
    name: verbatim(entrant.name),
    crowned: winners.includes(entrant),
  }));
  return {
    picture: standingsChart(
      isOver ? "Final standings" : "Standings",
      rungs,
      standings[0]?.points ?? 0,
    ),
    sheet: {
      title: verbatim(tournament.name),
      colour: game.colour,
      lines: [progress(tournament), ...shown.map(placingLine)],
    },
  };
}

export function troubleMessage(tournament: Tournament): Payload | null {
  const { organiserId, name, rounds } = tournament;
  const trouble = rounds.at(-1)?.trouble;
  if (!trouble) return null;
  const users = organiserId === null ? [] : [organiserId];
  return {
    text: [
      `${users.map(userMention).join("")} a table of ${verbatim(name)} can't open`.trim(),
      trouble.reason,
      "I'll keep trying. Nobody loses their place, and the round's clock waits.",
    ].join("\n"),
    pings: { users },
  };
}

/** Whoever signed up after the backup is not in it, so they can be told only in the channel. */
export function restoredMessage({
  tournament,
  game,
}: LoadedTournament): Payload {
  const { id, name } = tournament;
  return {
    text: [
      `⏪ I was restored from a backup, and anything that happened in **${verbatim(name)}** since is undone.`,
      "**If you signed up or withdrew lately, please do it again.** This is where it stands:",
    ].join("\n"),
    embeds: [
      {
        lines: [...fieldLines(tournament), progress(tournament)],
        colour: game.colour,
      },
    ],
    rows: [signUpButtons(id)],
  };
}
