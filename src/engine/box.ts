import { createHash } from "node:crypto";
import { z } from "zod";
import { required } from "./result.ts";

// A box is everything that the printed game supplies and the rules do not: names, counts, values,
// and our choices between readings of a rule. Our own editions are the built-in boxes. A game keeps
// the box that it began with, so a released edition must never change: add another.

export const FIRST_EDITION = 1;

/** For a stored state. One that names no edition is in the first. */
export const editionSchema = z.int().min(FIRST_EDITION).default(FIRST_EDITION);

export const storedStateSchema = z.object({ edition: editionSchema });

/** An owner's box, whole, as the store and a game's record keep it. */
export const ownBoxSchema = z.object({
  name: z.string(),
  /** The edition that supplied whatever its owner left out. */
  edition: editionSchema,
  /** As the game's `Boxes.format` reads it. */
  contents: z.unknown(),
});
export type OwnBox = z.infer<typeof ownBoxSchema>;

/** The order of keys makes no difference, so a record may be tidied by any tool. */
export function boxHash(own: OwnBox): string {
  const sorted = JSON.stringify(own, (_key, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
  return createHash("sha256").update(sorted).digest("hex");
}

/** What every game's box has. A game adds whatever it works out from the contents. */
export interface AnyBox<Contents = Record<string, unknown>> {
  /** As its owner typed it, or `null` for a built-in box. */
  readonly name: string | null;
  readonly edition: number;
  readonly contents: Contents;
  /** For an owner's box: how it is stored, and the hash by which tables name it. */
  readonly own: OwnBox | null;
  readonly hash: string | null;
}

/** All the boxes that one game can be played with. */
export interface Boxes<Box extends AnyBox = AnyBox> {
  /** Reads contents from their words, and writes them back. It is made of `box-fields.ts`. */
  readonly format: z.ZodObject;
  /** The built-in box that new games use. */
  readonly latest: Box;
  builtIn(edition: number): Box;
  /** It throws unless the contents fit the format. */
  open(own: OwnBox): Box;
}

/** `editions` are in order, from the first. */
export function boxesOf<Contents extends Record<string, unknown>, Unpacked>(
  format: z.ZodObject & z.ZodType<Contents>,
  editions: readonly Contents[],
  unpack: (contents: Contents) => Unpacked,
): Boxes<AnyBox<Contents> & Unpacked> {
  // States and views hold their box, but it is stored apart from them, so JSON leaves it out.
  const boxOf = (label: AnyBox<Contents>): AnyBox<Contents> & Unpacked =>
    Object.defineProperty({ ...label, ...unpack(label.contents) }, "toJSON", {
      value: () => undefined,
    });
  const all = editions.map((contents, index) =>
    boxOf({
      name: null,
      edition: FIRST_EDITION + index,
      contents,
      own: null,
      hash: null,
    }),
  );
  return {
    format,
    latest: required(all.at(-1), "edition"),
    builtIn: (edition) => required(all[edition - FIRST_EDITION], "edition"),
    open: (own) =>
      boxOf({
        ...own,
        contents: format.parse(own.contents) as Contents,
        own,
        hash: boxHash(own),
      }),
  };
}

/** Reads a stored state, and gives it back its box: the owner's, or else that of its edition. */
export function withItsBox<
  Stored extends { edition: number },
  Box extends AnyBox,
>(
  stored: z.ZodType<Stored>,
  boxes: Boxes<Box>,
  box: Box,
): z.ZodType<Stored & { box: Box }> {
  return stored.transform((state) =>
    Object.assign(state, {
      box: box.name === null ? boxes.builtIn(state.edition) : box,
    }),
  );
}
