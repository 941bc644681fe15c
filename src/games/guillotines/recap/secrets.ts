import { eventsOfType } from "../../../engine/recap.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Section } from "../../../engine/wording.ts";
import type { Box } from "../content/box.ts";
import { ROLES, type Role } from "../content/roles.ts";
import type { Event } from "../events.ts";
import type { PlayerView, View } from "../view.ts";
import { cardsText } from "../wording/names.ts";

export function times(count: number): Text {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}

function rolesHeld(events: readonly Event[], seat: Seat): Text | null {
  const held: { role: Role; revealed: boolean }[] = [];
  for (const event of events) {
    const last = held.at(-1);
    if (event.type === "roleTaken" && event.seat === seat)
      held.push({ role: event.role, revealed: false });
    else if (event.type === "roleRevealed" && event.seat === seat && last)
      last.revealed = true;
  }
  const namesOf = (wanted: boolean): Text[] => [
    ...new Set(
      held
        .filter(({ revealed }) => revealed === wanted)
        .map(({ role }) => ROLES[role].name),
    ),
  ];
  const used = namesOf(true);
  const hidden = namesOf(false).filter((name) => !used.includes(name));
  const clauses = [
    ...(used.length > 0 ? [`used the ${listOf(used)}`] : []),
    ...(hidden.length > 0
      ? [`kept quiet about the **${listOf(hidden)}**`]
      : []),
  ];
  return clauses.length > 0
    ? `${nameOf(seat)} ${clauses.join(", and ")}.`
    : null;
}

function envelopeOf(
  box: Box,
  events: readonly Event[],
  seat: Seat,
  { envelope }: PlayerView,
): Text | null {
  const raised = eventsOfType(events, "envelopesOpened").filter((opened) =>
    opened.raised.some((raiser) => raiser.seat === seat),
  );
  const won = raised.filter(({ winner }) => winner === seat).length;
  const clauses = [
    ...(raised.length > 0
      ? [
          `raised ${times(raised.length)} and ${won > 0 ? `won ${times(won)}` : "never won"}`,
        ]
      : []),
    ...(envelope?.length
      ? [`ended up sitting on ${cardsText(box, envelope)}`]
      : []),
  ];
  return clauses.length > 0
    ? `${nameOf(seat)} ${clauses.join(", then ")}.`
    : null;
}

function sleeveOf(events: readonly Event[], seat: Seat): Text | null {
  const palmed = eventsOfType(events, "palmed").filter(
    (palm) => palm.seat === seat,
  );
  const caught = eventsOfType(events, "accused").filter(
    ({ accused, card }) => accused === seat && card !== null,
  );
  if (palmed.length === 0) return null;
  const fate =
    caught.length === 0
      ? "**got away with it**"
      : `was caught ${times(caught.length)}`;
  return `${nameOf(seat)} palmed ${countOf(palmed.length, "card")}, and ${fate}.`;
}

export function secretsOf(
  { box, players }: View,
  events: readonly Event[],
): Section[] {
  const bySeat = (
    line: (seat: Seat, player: PlayerView) => Text | null,
  ): Text[] => players.flatMap((player, seat) => line(seat, player) ?? []);
  return [
    { title: "🎭 Roles", lines: bySeat((seat) => rolesHeld(events, seat)) },
    {
      title: "✉️ Envelopes",
      lines: bySeat((seat, player) => envelopeOf(box, events, seat, player)),
    },
    { title: "🃏 Sleeves", lines: bySeat((seat) => sleeveOf(events, seat)) },
  ];
}
