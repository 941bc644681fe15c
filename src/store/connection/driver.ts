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
  connect(url: string, options: ClientOptions): Promise<PrismaClient>;
};
