import { userMention } from "discord.js";
import { button, menu, type Row } from "../../../discord/render/screen.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Embed } from "../../../engine/wording.ts";
import { boxLabel } from "../../../engine/wording.ts";
import { writePace } from "../../../tables/model/durations.ts";
import {
  computersAt,
  freeSeats,
  unclaimedSeats,
} from "../../../tables/model/lobby.ts";
import { tableName } from "../../../tables/model/name.ts";
import { permissionsOf } from "../../../tables/model/permissions.ts";
import {
  type LoadedTable,
  personalityAt,
  seatOf,
  userIdsAt,
} from "../../../tables/model/seats.ts";
import type { Table } from "../../../tables/model/table.ts";
import { MINUTE } from "../../../tables/model/time.ts";
import { lobbyIds } from "../../lobby/ids.ts";
import { joinButton, rulesButton, startButton } from "../buttons.ts";

/** The value in the menu of characters that leaves the pick to chance. */
export const BY_CHANCE = "_chance";

function seatLines({ table, game }: LoadedTable): Text[] {
  const seated = table.players.map(({ userId, computer, character }, seat) => {
    const picked = game.lobby.cast?.characters.find(
      ({ id }) => id === character,
    );
    const notes = [
      userId !== null && userId === table.hostId && "host",
      computer && `computer, ${computer}`,
      userId === null && personalityAt(table, seat).motto,
      picked?.name,
    ].filter(Boolean);
    return [
      `${picked?.emoji ?? (computer ? "🤖" : "🎩")} **${nameOf(seat)}**`,
      ...notes,
    ].join(" · ");
  });
  const { hostId } = table;
  return [
    ...(hostId !== null && seatOf(table, hostId) === null
      ? [`📋 ${userMention(hostId)} · host, not playing`]
      : []),
    ...seated,
    ...unclaimedSeats(table).map(
      (userId) => `🪑 Reserved for ${userMention(userId)}`,
    ),
  ];
}

function wantsThird(loaded: LoadedTable): boolean {
  return loaded.table.players.length === 2 && freeSeats(loaded) > 0;
}

function suggestionsIn(table: Table): Text {
  if (table.suggestions) return "on";
  return permissionsOf(table).suggestions ? "on, while alone" : "off";
}

/** Somebody alone with computers waits for nobody, whatever the clock allows. */
function likelyPace(table: Table): number | null {
  const isAlone =
    computersAt(table).length > 0 &&
    userIdsAt(table).length + unclaimedSeats(table).length === 1;
  return isAlone ? MINUTE : table.turnMs;
}

export function lobbyEmbed(loaded: LoadedTable): Embed {
  const { table, game } = loaded;
  const { minSeats, maxSeats } = game.lobby;
  const short = minSeats - table.players.length;
  const start = table.autoStart
    ? "It starts when the table is full, or on **Start**."
    : "The host presses **Start** when all are in.";
  const next =
    short > 0
      ? `It needs ${countOf(short, "more player")}, or a computer.`
      : start;
  return {
    title: `${game.name}: take a seat`,
    lines: [
      `**${tableName(loaded)}**`,
      ...game.lobby.notes(
        table.options,
        Math.max(minSeats, table.players.length),
        likelyPace(table),
      ).lines,
      ...(game.box.own ? [`📦 Box: ${boxLabel(game.box)}.`] : []),
      `⏱️ Pace: ${writePace(table.turnMs)}.`,
      `💡 Suggested moves: ${suggestionsIn(table)}.`,
      ...(table.rated ? [] : ["🎈 Not rated."]),
    ],
    sections: [
      {
        title: `Seats: ${maxSeats - freeSeats(loaded)} of ${maxSeats}`,
        lines: [...seatLines(loaded), next],
      },
    ],
  };
}

export function lobbyRows(loaded: LoadedTable): Row[] {
  const { table, game } = loaded;
  const { id } = table;
  const { cast } = game.lobby;
  const { suggestion } = game.lobby.notes(
    table.options,
    table.players.length,
    likelyPace(table),
  );
  const characters = cast?.characters.map((character) => ({
    ...character,
    value: character.id,
    label: character.name,
  }));
  const addComputer = button(
    wantsThird(loaded) ? "Add a computer as a third" : "Add a computer",
    lobbyIds.computers(id, computersAt(table).length + 1),
  );
  return [
    [
      joinButton(id),
      button("Leave", lobbyIds.leave(id)),
      startButton(id),
      rulesButton(table.id),
    ],
    ...(cast && characters
      ? [
          menu(`Pick your ${cast.noun}`, lobbyIds.cast(id), [
            ...characters,
            { value: BY_CHANCE, label: "Surprise me", emoji: "🎲" },
          ]),
        ]
      : []),
    [
      ...(suggestion
        ? [button(suggestion.label, lobbyIds.suggested(id), "primary")]
        : []),
      ...(freeSeats(loaded) > 0 ? [addComputer] : []),
      button("Options", lobbyIds.hosting(id, "options")),
      button("Seats", lobbyIds.hosting(id, "seats")),
    ],
  ];
}
