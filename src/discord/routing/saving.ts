import { z } from "zod";
import type { Services } from "../../tables/runtime/services.ts";

const unsavedSchema = z.compile(
  z.union([
    z.object({ ok: z.literal(false) }),
    z.object({ value: z.object({ saved: z.literal(false) }) }),
  ]),
);

/** Notes whether an interaction has saved anything, so that a later failure can say so truly. */
export class Saver {
  hasSaved = false;

  constructor(readonly services: Services) {}

  /** A job that is refused, or changes nothing, does not count. */
  async save<T>(job: (services: Services) => Promise<T>): Promise<T> {
    const result = await job(this.services);
    if (!z.validate(unsavedSchema, result)) this.hasSaved = true;
    return result;
  }
}
