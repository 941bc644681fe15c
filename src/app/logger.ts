import { unescape as percentDecode } from "node:querystring";
import { type DestinationStream, destination, type Logger, pino } from "pino";
import { ZodError } from "zod";
import type { Config } from "./config.ts";

export type { Logger };

type Secrets = Pick<Config, "token" | "databaseUrl">;

type LoggedError = {
  type: string;
  message: string;
  code?: string | number | undefined;
  status?: string | number | undefined;
  stack?: string | undefined;
  cause?: LoggedError | undefined;
};

const MOST_DEPTH = 5;
const MOST_UNWRITTEN_BYTES = 1_000_000;

/** These quote the data that they choked on, which may be someone's hand. */
function safeMessage(error: Error): string {
  if (error instanceof ZodError) {
    return error.issues
      .map(({ code, path }) => `${code} at ${path.join(".")}`)
      .join("; ");
  }
  if (error instanceof SyntaxError && error.message.includes("JSON"))
    return "Invalid JSON";
  if (error.name === "PrismaClientValidationError") return "Invalid query";
  return error.message;
}

function scalar(error: Error, key: string): string | number | undefined {
  const value: unknown = Reflect.get(error, key);
  return typeof value === "string" || typeof value === "number"
    ? value
    : undefined;
}

/** Built from allowed fields: discord.js and Prisma hang request bodies and rows on their errors. */
function describeError(error: Error, depth = 0): LoggedError {
  const frames = error.stack
    ?.split("\n")
    .filter((line) => /^ {4}at /.test(line));
  const { cause } = error;
  const hasCause = cause instanceof Error && depth < MOST_DEPTH;
  return {
    type: error.name,
    message: safeMessage(error),
    code: scalar(error, "code"),
    status: scalar(error, "status"),
    stack: frames?.join("\n"),
    cause: hasCause ? describeError(cause, depth + 1) : undefined,
  };
}

function secretsOf({ token, databaseUrl }: Secrets): string[] {
  if (databaseUrl.startsWith("file:")) return [token];
  const { password, searchParams } = new URL(databaseUrl);
  const asTyped = /^[^:]+:\/\/[^:]*:(.*)@/.exec(databaseUrl)?.[1] ?? "";
  const inQuery = searchParams.get("password") ?? "";
  return [
    token,
    asTyped,
    password,
    percentDecode(password),
    inQuery,
    encodeURIComponent(inQuery),
  ].filter(Boolean);
}

/** Blanks the token and the database password wherever they stand in a text. */
export function secretHider(config: Secrets): (text: string) => string {
  const secrets = secretsOf(config);
  return (text) =>
    secrets.reduce(
      (shown, secret) => shown.replaceAll(secret, "[secret]"),
      text,
    );
}

function withSafeErrors(value: unknown, depth = 0): unknown {
  if (value instanceof Error) return describeError(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MOST_DEPTH) return "[too deep]";
  const inner = (item: unknown): unknown => withSafeErrors(item, depth + 1);
  if (Array.isArray(value)) return value.map(inner);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, inner(item)]),
  );
}

/** A full disk under the log must not stop the games, nor fill memory instead. */
function standardOutput(): DestinationStream {
  return destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES }).on(
    "error",
    () => {},
  );
}

export function createLogger(
  config: Secrets & Pick<Config, "logLevel">,
  output: DestinationStream = standardOutput(),
): Logger {
  const hide = secretHider(config);
  const hideValue = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? hide(value) : value;
  return pino(
    {
      level: config.logLevel,
      serializers: { err: (error: unknown) => withSafeErrors(error) },
      hooks: {
        // Before pino can copy an error's raw message into the line.
        logMethod([first, ...rest], log) {
          const fields = first instanceof Error ? { err: first } : first;
          Reflect.apply(
            log,
            this,
            [fields, ...rest].map((part) => withSafeErrors(part)),
          );
        },
        // Value by value, so that a password such as "30" cannot break the JSON.
        streamWrite: (line) =>
          `${JSON.stringify(JSON.parse(line), hideValue)}\n`,
      },
    },
    output,
  );
}
