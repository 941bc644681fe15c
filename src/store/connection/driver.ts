import type { SqlQuery } from "@prisma/driver-adapter-utils";
import type { Prisma, PrismaClient } from "../generated/sqlite/client.ts";
import type { Session } from "./schema-engine.ts";

type ClientOptions = Pick<
  Prisma.PrismaClientOptions,
  "errorFormat" | "transactionOptions"
>;

/** What differs between SQLite and PostgreSQL. */
export type Driver = {
  /** Runs the work in one transaction, which no other process's session overlaps. */
  inSession<T>(url: string, work: (session: Session) => Promise<T>): Promise<T>;
  /** Finds one value that stays the same for a database, and differs in a restored backup of it. */
  readonly copyIdQuery: string;
  connect(url: string, options: ClientOptions): Promise<PrismaClient>;
  /** Fills an empty file with the database as it is at one moment, while others go on writing. */
  copy(url: string, file: string): Promise<void>;
};

export function plainQuery(sql: string): SqlQuery {
  return { sql, args: [], argTypes: [] };
}
