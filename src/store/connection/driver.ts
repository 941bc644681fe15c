import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { isDriverAdapterError } from "@prisma/driver-adapter-utils";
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
  /** Shows that a bot is running, until the function that it returns is called. */
  hold(url: string): () => void;
  isInUse(url: string): Promise<boolean>;
};

export function plainQuery(sql: string): SqlQuery {
  return { sql, args: [], argTypes: [] };
}

const REASONS: Readonly<Record<string, string>> = {
  AuthenticationFailed: "the server refused the user name or password",
  DatabaseAccessDenied: "that user may not use it",
  DatabaseDoesNotExist: "the server has no database of that name",
  DatabaseNotReachable: "its server does not answer",
};

/** Whether SQLite has found that its file is not a whole database. */
export function isDamage(error: unknown): boolean {
  return /malformed|file is not a database/.test(String(error));
}

/** In the words of our own check, of SQLite or of the system. */
export function isDiskFull(error: unknown): boolean {
  return /disk is (too )?full|ENOSPC|EDQUOT/.test(String(error));
}

/** Why a database could not be used, as a clause for the operator. */
export function reasonFor(error: unknown): string {
  if (isDamage(error)) return "the database is damaged";
  // Some of the adapter's errors have only a code for a message.
  const known =
    isDriverAdapterError(error) && error.message === error.cause.kind
      ? (REASONS[error.cause.kind] ?? error.cause.originalMessage)
      : undefined;
  const message = error instanceof Error ? error.message : String(error);
  return known ?? message.trim().replace(/\.?(\r?\n.*)?$/s, "");
}
