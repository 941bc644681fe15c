import { readFileSync } from "node:fs";
import type { Provider } from "../../src/store/connection/migrations.ts";

export const providers: readonly Provider[] = ["sqlite", "postgresql"];

export const models = readFileSync(
  new URL("../../prisma/models.prisma", import.meta.url),
  "utf8",
);

/** The models as the newest migration left them, so that the next needs no database to compare with. */
export const migratedModelsFile = new URL(
  "../../prisma/migrations/migrated-models.prisma",
  import.meta.url,
);

export function schemaFor(provider: Provider, someModels: string): string {
  return `datasource db {\n  provider = "${provider}"\n}\n\n${someModels}`;
}
