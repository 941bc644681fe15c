import { isDriverAdapterError } from "@prisma/driver-adapter-utils";

const REASONS: Readonly<Record<string, string>> = {
  AuthenticationFailed: "the server refused the user name or password",
  DatabaseAccessDenied: "that user may not use it",
  DatabaseDoesNotExist: "the server has no database of that name",
  DatabaseNotReachable: "its server does not answer",
};

/** Why a database could not be used, as a clause for the operator. */
export function reasonFor(error: unknown): string {
  const known = isDriverAdapterError(error)
    ? REASONS[error.cause.kind]
    : undefined;
  const message = error instanceof Error ? error.message : String(error);
  return known ?? message.trim().replace(/\.?(\r?\n.*)?$/s, "");
}
