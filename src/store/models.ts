import type { Database } from "./database.ts";
import { Prisma } from "./generated/sqlite/browser.ts";

/** What can be asked of any model, for work that must not leave one out. */
export interface AnyModel {
  readonly fields: object;
  findMany(): Promise<object[]>;
  deleteMany(query: { where: object }): Promise<unknown>;
}

/** Every model in the schema, but for those named. */
export function modelsExcept(
  prisma: Database["prisma"],
  leftOut: readonly Prisma.ModelName[],
): AnyModel[] {
  return Object.values(Prisma.ModelName)
    .filter((name) => !leftOut.includes(name))
    .map((name) =>
      Reflect.get(prisma, name.charAt(0).toLowerCase() + name.slice(1)),
    );
}
