import { createHash } from "node:crypto";
import { pickOne, quickRandom } from "../../engine/random.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { LIMITS } from "./limits.ts";
import type { LoadedTable } from "./seats.ts";

/** A name as it was typed, on one line and with single spaces. */
export function readName(typed: string): Result<string> {
  const name = typed.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name))
    return refuse("That **name** is blank.");
  return name.length > LIMITS.nameLength
    ? refuse(`A **name** has at most ${LIMITS.nameLength} characters.`)
    : ok(name);
}

/** What the table is called. Unless somebody has named it, that follows from its id. */
export function plainName({ table, game }: LoadedTable): string {
  if (table.name) return table.name.typed;
  const hash = createHash("sha1").update(table.id).digest();
  const random = quickRandom(hash.readUInt32BE());
  return game.wording.tableNames
    .map((words) => pickOne(words, random))
    .join(" ");
}

export function tableName(loaded: LoadedTable): Text {
  return verbatim(plainName(loaded));
}

/** Whatever the case and spacing. */
export function isSameName(one: string, other: string): boolean {
  const plain = (name: string): string =>
    name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  return plain(one) === plain(other);
}
