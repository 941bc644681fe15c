import { createRequire } from "node:module";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { type GameEvent, upgraded } from "../../engine/rules.ts";
import { seatSchema, type Viewer } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Numbered } from "../../store/log.ts";
import { textOf, wasAmong } from "./holders.ts";
import type { LoadedTable } from "./seats.ts";

/** As `plutocrat --version` prints it. */
const RELEASE: string = createRequire(import.meta.url)(
  "../../../package.json",
).version;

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
    /** Whose panels must show it, besides those whom it names. */
    touches: z.array(seatSchema).optional(),
  }),
]);

const storedSchema = z.compile(
  z.object({
    format: z.number(),
    revision: z.number(),
    release: z.string(),
    at: z.number(),
    entry: entrySchema,
  }),
);

/** What wrote an entry: the format and revision of the game's rules, and the release of Plutocrat. */
export type Stamp = Omit<z.infer<typeof storedSchema>, "at" | "entry">;

/** Its move and events stay as they were written. Only an entry that has been stored has a stamp. */
export type Entry = z.infer<typeof entrySchema> & {
  /** The number of its table event. Not every event is logged, so there are gaps. */
  readonly number: number;
  readonly stamp?: Stamp;
};

export function stampOf({ rules }: Game, { stamp }: Entry): Stamp {
  const { format, revision } = rules;
  return stamp ?? { format, revision, release: RELEASE };
}

export function writeEntry(game: Game, logged: Entry, at: number): Numbered {
  const { number, ...entry } = logged;
  return {
    number,
    data: JSON.stringify({ ...stampOf(game, logged), at, entry }),
  };
}

export function readEntry({ number, data }: Numbered): Entry {
  const { entry, at: _, ...stamp } = storedSchema.parse(JSON.parse(data));
  return { ...entry, number, stamp };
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

/** A whole log, without the moves that an undo cancelled. */
export function entriesThatCount(log: readonly Entry[]): Entry[] {
  const undone = new Set(
    log.flatMap((entry) => (entry.kind === "undo" ? entry.entries : [])),
  );
  return log.filter(({ number }) => !undone.has(number));
}

/** The entries in words. A viewer reads what was public, and what was private to them in person. */
export function storyOf(
  { table, game }: LoadedTable,
  entries: readonly Entry[],
  viewer: Viewer,
): Text[] {
  return entries.flatMap((entry) => {
    const mayRead = ({ only }: GameEvent): boolean =>
      only === undefined ||
      (viewer !== null && wasAmong(table, viewer, only, entry.number));
    const lines =
      entry.kind === "note"
        ? [entry].filter(mayRead).map(({ text }) => text)
        : eventsIn(game, entry)
            .filter(mayRead)
            .flatMap((event) => game.wording.narrate(event) ?? []);
    return lines.map((text) => textOf(table, { text, entry: entry.number }));
  });
}
