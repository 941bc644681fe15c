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
  type EntrantNotice,
  entrantsWho,
  isSeated,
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
  const winners = winnersOf(standingsOf(tournament));
  return winners.length === 0
    ? "Called off, with no winner."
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

function stateEmbed({ tournament, game }: LoadedTournament): ScreenEmbed {
  const lines = [...fieldLines(tournament), progress(tournament)];
  return { lines, colour: game.colour };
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
    ...(tournament.hasFinal && roundCount > 1
      ? ["The leaders meet in the last round."]
      : []),
    ...SCORING,
  ];
  return {
    embeds: [
      { title: `🏆 ${verbatim(name)}`, lines: about, colour: game.colour },
      stateEmbed(loaded),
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

/** After the points come the two tie-breaks, in order. */
export function placingLine(
  tournament: Tournament,
  { entrant, place, points, wins, rivals }: Placing,
): Text {
  return [
    `**${place}** · ${verbatim(entrant.name)} · ${points}`,
    wins > 0 && countOf(wins, "win"),
    `rivals ${Number(rivals.toFixed(1))}`,
    isSeated(tournament, entrant) && "playing",
    entrant.status === "withdrawn" && "withdrawn",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The tournament as it stood at the end of a round, for standings that are posted once the next is drawn. */
export function asOfRound(
  loaded: LoadedTournament,
  round: number,
): LoadedTournament {
  const { tournament } = loaded;
  if (round >= tournament.rounds.length) return loaded;
  const rounds = tournament.rounds.slice(0, round);
  return {
    ...loaded,
    tournament: { ...tournament, rounds, status: "playing" },
  };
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
  const { rounds, roundCount } = tournament;
  const isBetweenRounds =
    !isOver &&
    currentMatches(tournament).every(({ scores }) => scores !== null);
  const title = isBetweenRounds
    ? `After round ${rounds.length}`
    : `Round ${rounds.length}, so far`;
  const winners = isOver ? winnersOf(standings) : [];
  const rungs = shown.map(({ entrant, place, points }) => ({
    place,
    points,
    name: verbatim(entrant.name),
    crowned: winners.includes(entrant),
  }));
  return {
    picture: standingsChart(
      isOver ? "Final standings" : title,
      rungs,
      standings[0]?.points ?? 0,
    ),
    sheet: {
      title: verbatim(tournament.name),
      colour: game.colour,
      lines: [
        isBetweenRounds
          ? `**After round ${rounds.length} of ${roundCount}.**`
          : progress(tournament),
        ...shown.map((placing) => placingLine(tournament, placing)),
      ],
    },
  };
}

/** Those who are told the same thing share a line. */
export function noticesMessage(
  { name }: Tournament,
  notices: readonly EntrantNotice[],
): Payload {
  const lines = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const readers = notices.filter((notice) => notice.text === text);
    return `${readers.map(({ userId }) => userMention(userId)).join(" ")} ${text}`;
  });
  return {
    text: [`🏆 **${verbatim(name)}**`, ...lines].join("\n"),
    pings: { users: [...new Set(notices.map(({ userId }) => userId))] },
  };
}

/** Whoever signed up after the backup is not in it, so they can be told only in the channel. */
export function restoredMessage(loaded: LoadedTournament): Payload {
  const { id, name } = loaded.tournament;
  return {
    text: [
      `⏪ I was restored from a backup, and anything that happened in **${verbatim(name)}** since is undone.`,
      "**If you signed up or withdrew lately, please do it again.** This is where it stands:",
    ].join("\n"),
    embeds: [stateEmbed(loaded)],
    rows: [signUpButtons(id)],
  };
}
