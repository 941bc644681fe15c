import { z } from "zod";
import type { Game } from "../engine/game.ts";
import { type GameEvent, maySee, upgraded } from "../engine/rules.ts";
import { seatSchema, type Viewer } from "../engine/seat.ts";
import type { Text } from "../engine/text.ts";
import { RELEASE } from "./release.ts";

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
  revision: z.number(),
  release: z.string(),
  at: z.number(),
  entry: entrySchema,
});

/** What wrote an entry: the format and revision of the game's rules, and the release of Plutocrat. */
export type Stamp = Omit<z.infer<typeof storedSchema>, "at" | "entry">;

/** Its move and events stay as they were written. Only an entry that has been stored has a stamp. */
export type Entry = z.infer<typeof entrySchema> & { readonly stamp?: Stamp };

export function stampOf({ rules }: Game, { stamp }: Entry): Stamp {
  const { format, revision } = rules;
  return stamp ?? { format, revision, release: RELEASE };
}

export function writeEntry(game: Game, entry: Entry, at: number): string {
  return JSON.stringify({ ...stampOf(game, entry), at, entry });
}

export function readEntry(data: string): Entry {
  const { entry, at: _, ...stamp } = storedSchema.parse(JSON.parse(data));
  return { ...entry, stamp };
}

/** In today's shape. */
export function eventsIn(game: Game, entry: Entry): GameEvent[] {
  if (!("events" in entry)) return [];
  const { rules } = game;
  const { format } = stampOf(game, entry);
  return entry.events.map((event) =>
    rules.eventSchema.parse(upgraded(rules, "event", event, format)),
  );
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
