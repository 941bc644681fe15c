import { z } from "zod";
import type { Game } from "../engine/game.ts";
import { type GameEvent, maySee } from "../engine/rules.ts";
import { seatSchema, type Viewer } from "../engine/seat.ts";
import type { Text } from "../engine/text.ts";

const SOURCES = ["player", "order", "clock", "computer"] as const;
export type Source = (typeof SOURCES)[number];

const entrySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("start"), events: z.array(z.unknown()) }),
  z.object({
    kind: z.literal("move"),
    seat: seatSchema,
    source: z.enum(SOURCES),
    move: z.unknown(),
    events: z.array(z.unknown()),
  }),
  /** The moves in these entries no longer count. */
  z.object({ kind: z.literal("undo"), entries: z.array(z.number()) }),
  /** Something that happened at the table rather than in the game. */
  z.object({
    kind: z.literal("note"),
    text: z.string(),
    only: z.array(seatSchema).optional(),
  }),
]);

const storedSchema = z.object({
  format: z.number(),
  at: z.number(),
  entry: entrySchema,
});

export type Entry = z.infer<typeof entrySchema>;

export function writeEntry(game: Game, entry: Entry, at: number): string {
  return JSON.stringify({ format: game.rules.format, at, entry });
}

export function readEntry(data: string): Entry {
  return storedSchema.parse(JSON.parse(data)).entry;
}

export function eventsIn(game: Game, entry: Entry): GameEvent[] {
  return "events" in entry
    ? entry.events.map((event) => game.rules.eventSchema.parse(event))
    : [];
}

export function narrate(
  game: Game,
  events: readonly GameEvent[],
  viewer: Viewer,
): Text[] {
  return events.flatMap((event) =>
    maySee(viewer, event) ? (game.wording.narrate(event) ?? []) : [],
  );
}

/** The entries in words, as far as the viewer may know them. */
export function storyOf(
  game: Game,
  entries: readonly Entry[],
  viewer: Viewer,
): Text[] {
  return entries.flatMap((entry) => {
    if (entry.kind !== "note")
      return narrate(game, eventsIn(game, entry), viewer);
    return maySee(viewer, entry) ? entry.text : [];
  });
}
