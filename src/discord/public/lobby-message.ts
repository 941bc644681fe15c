import { userMention } from "discord.js";
import { countOf, nameOf, type Text } from "../../engine/text.ts";
import type { Sheet } from "../../engine/wording.ts";
import { writePace } from "../../tables/clocks/durations.ts";
import { computersAt, freeSeats, unclaimed } from "../../tables/life/lobby.ts";
import type { Hosted } from "../../tables/seating.ts";
import { joinButton, rulesButton } from "../buttons.ts";
import { customId } from "../custom-id.ts";
import { button, menu, type Row } from "../screen.ts";

/** The value in the menu of characters that leaves the pick to chance. */
export const BY_CHANCE = "_chance";

function seatLines({ table, game }: Hosted): Text[] {
  const seated = table.players.map(({ userId, computer, character }, seat) => {
    const picked = game.lobby.cast?.characters.find(
      ({ id }) => id === character,
    );
    const notes = [
      userId !== null && userId === table.hostId && "host",
      computer && `computer, ${computer}`,
      picked?.name,
    ].filter(Boolean);
    return [
      `${picked?.emoji ?? (computer ? "🤖" : "🎩")} **${nameOf(seat)}**`,
      ...notes,
    ].join(" · ");
  });
  return [
    ...seated,
    ...unclaimed(table).map(
      (userId) => `🪑 Reserved for ${userMention(userId)}`,
    ),
  ];
}

function wantsThird(hosted: Hosted): boolean {
  return hosted.table.players.length === 2 && freeSeats(hosted) > 0;
}

export function lobbySheet(hosted: Hosted): Sheet {
  const { table, game } = hosted;
  const { minSeats, maxSeats } = game.lobby;
  const short = minSeats - table.players.length;
  const next =
    short > 0
      ? `Press **Join**. It needs ${countOf(short, "more player")}, or a computer.`
      : "Press **Join** for a seat. The host presses **Start** when all are in.";
  const third = wantsThird(hosted)
    ? ["Two is a duel. The host can add a computer as a third."]
    : [];
  return {
    title: `${game.name}: take a seat`,
    lines: [
      ...game.lobby.notes(
        table.options,
        Math.max(minSeats, table.players.length),
        table.turnMs,
      ).lines,
      `⏱️ Pace: ${writePace(table.turnMs)}.`,
    ],
    sections: [
      {
        title: `Seats: ${table.players.length} of ${maxSeats}`,
        lines: seatLines(hosted),
      },
      { title: "What next", lines: [next, ...third] },
    ],
  };
}

export function lobbyRows(hosted: Hosted): Row[] {
  const { table, game } = hosted;
  const { id } = table;
  const { cast } = game.lobby;
  const { suggestion } = game.lobby.notes(
    table.options,
    table.players.length,
    table.turnMs,
  );
  const characters = cast?.characters.map((character) => ({
    ...character,
    value: character.id,
    label: character.name,
  }));
  const addComputer = button(
    wantsThird(hosted) ? "Add a computer as a third" : "Add a computer",
    customId("computers", id, computersAt(table).length + 1),
  );
  return [
    [
      joinButton(id),
      button("Leave", customId("leave", id)),
      button("Start", customId("start", id), "success"),
      rulesButton(game),
    ],
    ...(cast && characters
      ? [
          menu(`Pick your ${cast.noun}`, customId("cast", id), [
            ...characters,
            { value: BY_CHANCE, label: "Surprise me", emoji: "🎲" },
          ]),
        ]
      : []),
    [
      ...(suggestion
        ? [button(suggestion.label, customId("suggested", id), "primary")]
        : []),
      ...(freeSeats(hosted) > 0 ? [addComputer] : []),
      button("Options", customId("hosting", id, "options")),
      button("Seats", customId("hosting", id, "seats")),
    ],
  ];
}
