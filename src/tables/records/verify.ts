import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { boxHash, FIRST_EDITION } from "../../engine/box.ts";
import type { Game } from "../../engine/game.ts";
import { inEdition, withOwnBox } from "../../engine/game.ts";
import { seedHash, tableRandom } from "../../engine/random.ts";
import {
  done,
  ok,
  type Refusal,
  type Result,
  refuse,
} from "../../engine/result.ts";
import { type GameEvent, upgraded } from "../../engine/rules.ts";
import { countOf, listOf } from "../../engine/text.ts";
import { letOthersRun } from "../../store/event-loop.ts";
import { LIMITS } from "../model/limits.ts";
import {
  EXPORT_FORMATS,
  exportSchema,
  type GameExport,
  releaseSchema,
} from "./game-export.ts";

/** The most that Discord lets the bot attach. */
const EXPORT_MEBIBYTES = 10;
export const EXPORT_BYTES = EXPORT_MEBIBYTES * 2 ** 20;
// A small file can still take gigabytes to read, if it is nothing but brackets or faults. No real
// record that fits in the file's size comes near any of these.
const MOST_SIGNS = 1_500_000;
const MOST_MOVES = 50_000;
const MOST_MOVE_KILOBYTES = 16;
const MOST_SETUP_KILOBYTES = 64;

export interface Verified {
  readonly game: Game;
  readonly record: GameExport;
  /** How many numbers the seed gave. */
  readonly drawn: number;
}

const tampered = (why: string): Refusal =>
  refuse(`This record has been tampered with: ${why}.`);
const tooLarge = (limit: string): Refusal =>
  refuse(`This file is too large to be a record: the limit is ${limit}.`);
const cutShort = (why: string): Refusal =>
  refuse(`This record is cut short: ${why}.`);
const unknownRules = (why: string, advice: string): Refusal =>
  refuse(
    `This record was made by rules that this version does not know: ${why}. ${advice}.`,
  );
const tryRelease = (release: string | undefined): string =>
  release === undefined
    ? "Try the version that hosted the game"
    : `Try Plutocrat ${release}, which hosted the game`;
const NOT_AN_EXPORT = refuse(
  "This is not a game's record. A record is the .json file attached to a Game over message, in UTF-8.",
);

/** What must be known before the rest of a record can be read. */
const headingSchema = z.looseObject({
  plutocratRecord: z.unknown(),
  release: releaseSchema.optional().catch(undefined),
});

function readJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    // Hardly any string in a record holds a brace, so counting them is enough.
    const unclosed =
      text.trimStart().startsWith("{") &&
      text.split("{").length > text.split("}").length;
    if (unclosed)
      return cutShort("the file stops in the middle. Download it again");
    return text.includes('"plutocratRecord"')
      ? tampered("it is no longer valid JSON")
      : NOT_AN_EXPORT;
  }
}

/** What is too deeply nested to be written out is larger than any limit. */
function isOver(kilobytes: number, part: unknown): boolean {
  const length = unlessThrown(() => JSON.stringify(part ?? null).length);
  return (length ?? Infinity) > kilobytes * 1024;
}

/** Bounds every part that a schema will be given, since a schema lists all the faults that it finds. */
function checkSizes(record: z.infer<typeof headingSchema>): Result<null> {
  const { moves, box, setupEvents: _, ...setup } = record;
  const list = Array.isArray(moves) ? moves : [];
  if (list.length > MOST_MOVES) return tooLarge(`${MOST_MOVES} moves`);
  if (list.some((made) => isOver(MOST_MOVE_KILOBYTES, made?.move)))
    return tooLarge(`${MOST_MOVE_KILOBYTES} kB for one move`);
  if (isOver(MOST_SETUP_KILOBYTES, setup))
    return tooLarge(`${MOST_SETUP_KILOBYTES} kB for its seats and options`);
  return isOver(LIMITS.boxKilobytes, box)
    ? tampered("its box is larger than any box can be")
    : done;
}

/** Not by a regular expression, which can run out of stack on megabytes of text. */
function countSigns(bytes: Uint8Array): number {
  const signs = new Set(new TextEncoder().encode("[{,"));
  return bytes.reduce((count, byte) => count + Number(signs.has(byte)), 0);
}

function readExport(bytes: Uint8Array): Result<GameExport> {
  if (bytes.length > EXPORT_BYTES) return tooLarge(`${EXPORT_MEBIBYTES} MiB`);
  if (countSigns(bytes) > MOST_SIGNS)
    return tooLarge(`${MOST_SIGNS} commas and opening brackets`);
  const json = readJson(new TextDecoder().decode(bytes));
  if (!json.ok) return json;
  const heading = headingSchema.safeParse(json.value).data;
  const format = heading?.plutocratRecord;
  if (!heading || format === undefined) return NOT_AN_EXPORT;
  if (
    typeof format === "number" &&
    !EXPORT_FORMATS.some((known) => known === format)
  )
    return unknownRules(
      `the file has format ${format}, not ${EXPORT_FORMATS.join(" or ")}`,
      tryRelease(heading.release),
    );
  const sized = checkSizes(heading);
  if (!sized.ok) return sized;
  const record = exportSchema.safeParse(json.value);
  if (record.success) return ok(record.data);
  // The path may hold names from the file, and a terminal will print it.
  const path = record.error.issues[0]?.path.join(".").replace(/[^\w.]/g, "?");
  return tampered(`"${path?.slice(0, 60)}" is missing or of the wrong kind`);
}

/** Rules may throw at what no table would ever give them, such as a seat that does not exist. */
function unlessThrown<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

function agree(
  { rules }: Game,
  replayed: readonly GameEvent[],
  recorded: readonly unknown[],
  format: number,
): boolean {
  return isDeepStrictEqual(
    JSON.parse(JSON.stringify(replayed)),
    unlessThrown(() =>
      recorded.map((event) => upgraded(rules, "event", event, format)),
    ),
  );
}

/** `see` is given the state as the game was set up, and then after each move. */
export async function playExport(
  game: Game,
  record: GameExport,
  see?: (state: unknown, moves: number) => void,
): Promise<Result<Verified>> {
  const { rules, lobby } = game;
  const { options, characters, moves, moveCount } = record;

  const random = tableRandom(record.seed, 0);
  const seatsFit =
    characters.length >= lobby.minSeats && characters.length <= lobby.maxSeats;
  const start =
    seatsFit && unlessThrown(() => rules.setup(options, characters, random));
  if (!start)
    return tampered("no game can be set up with its seats and options");
  if (!agree(game, start.events, record.setupEvents, record.rulesFormat))
    return tampered("its seed does not give the opening deal that it shows");
  if (moves.length < moveCount)
    return cutShort(`it has only ${moves.length} of its ${moveCount} moves`);
  if (moves.length > moveCount)
    return tampered(
      `it has ${moves.length} moves, and should have ${moveCount}`,
    );

  let { state } = start;
  see?.(state, 0);
  for (const [index, made] of moves.entries()) {
    await letOthersRun();
    const format = made.rulesFormat ?? record.rulesFormat;
    const applied = unlessThrown(() => {
      const move = upgraded(rules, "move", made.move, format);
      return rules.apply(
        state,
        made.seat,
        rules.moveSchema.parse(move),
        random,
      );
    });
    if (!applied?.ok) return tampered(`move ${index + 1} is not legal`);
    if (!agree(game, applied.value.events, made.events, format))
      return tampered(
        `move ${index + 1} does not lead to the events that it shows`,
      );
    state = applied.value.state;
    see?.(state, index + 1);
  }
  const finished = rules.outcome(rules.view(state, null)) !== null;
  if (record.finished && !finished)
    return cutShort(
      `the game is not over after its ${countOf(moves.length, "move")}`,
    );
  if (finished && !record.finished)
    return tampered(
      "it says that the game was ended early, but it was played out",
    );
  return ok({ game, record, drawn: random.drawn });
}

/** Other rules would play an honest record differently, and so call it tampered with. */
function checkRules(
  { name, rules, box }: Game,
  record: GameExport,
): Result<null> {
  const revisions = [...new Set(record.rulesRevisions)];
  if (revisions.length > 1)
    return unknownRules(
      `the rules of ${name} changed during the game, which spans revisions ${listOf(revisions.map(String))}`,
      "No one version can replay it",
    );
  if (revisions[0] !== rules.revision)
    return unknownRules(
      `its rules for ${name} are revision ${revisions[0]}, not ${rules.revision}`,
      tryRelease(record.release),
    );
  if ((record.edition ?? FIRST_EDITION) > box.edition)
    return unknownRules(
      `it is of edition ${record.edition} of ${name}, which is later than ${box.edition}`,
      tryRelease(record.release),
    );
  const later = [record, ...record.moves].find(
    ({ rulesFormat = 0 }) => rulesFormat > rules.format,
  );
  return later
    ? unknownRules(
        `its moves have format ${later.rulesFormat}, which is later than ${rules.format}`,
        tryRelease(record.release),
      )
    : done;
}

/** Plays a record again from its seed. A refusal says which kind of thing is wrong with it. */
export async function verifyExport(
  bytes: Uint8Array,
  games: readonly Game[],
): Promise<Result<Verified>> {
  const read = readExport(bytes);
  if (!read.ok) return read;
  const record = read.value;
  const { box } = record;

  const hash = unlessThrown(() => seedHash(record.seed, box && boxHash(box)));
  if (hash !== record.seedHash)
    return tampered(
      box
        ? "its seed and its box do not match its hash"
        : "its seed does not match its hash",
    );
  const game = games.find(({ id }) => id === record.game);
  if (!game)
    return unknownRules(
      `its game is not one of ${games.map(({ id }) => id).join(", ")}`,
      tryRelease(record.release),
    );
  const known = checkRules(game, record);
  if (!known.ok) return known;
  const played = box
    ? unlessThrown(() => withOwnBox(game, box))
    : inEdition(game, record.edition ?? FIRST_EDITION);
  return played
    ? playExport(played, record)
    : tampered("its box is not one that a game can be played with");
}
