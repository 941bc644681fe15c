import { unescape as percentDecode } from "node:querystring";
import { type DestinationStream, type Logger, pino } from "pino";
import { ZodError } from "zod";
import type { Config } from "./config.ts";

export type { Logger };

type Secrets = Pick<Config, "token" | "databaseUrl">;

type LoggedError = {
  type: string;
  message?: string;
  code?: string | number | undefined;
  status?: string | number | undefined;
  stack?: string | undefined;
  cause?: LoggedError | undefined;
};

const MOST_CAUSES = 4;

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
function describeError(error: unknown, depth = 0): LoggedError {
  if (typeof error === "string") return { type: "string", message: error };
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack
    ?.split("\n")
    .filter((line) => /^ {4}at /.test(line));
  const hasCause = error.cause instanceof Error && depth < MOST_CAUSES;
  return {
    type: error.name,
    message: safeMessage(error),
    code: scalar(error, "code"),
    status: scalar(error, "status"),
    stack: frames?.join("\n"),
    cause: hasCause ? describeError(error.cause, depth + 1) : undefined,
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

export function createLogger(
  config: Secrets & Pick<Config, "logLevel">,
  destination?: DestinationStream,
): Logger {
  const secrets = secretsOf(config);
  const hide = (text: string): string =>
    secrets.reduce(
      (shown, secret) => shown.replaceAll(secret, "[secret]"),
      text,
    );
  // Value by value, so that a password such as "30" or "level" cannot break the JSON.
  const hideInLine = (line: string): string =>
    `${JSON.stringify(JSON.parse(line), (_, value) => (typeof value === "string" ? hide(value) : value))}\n`;

  return pino(
    {
      level: config.logLevel,
      serializers: { err: (error: unknown) => error },
      hooks: {
        logMethod([first, ...rest], log) {
          Reflect.apply(log, this, [withSafeErrors(first), ...rest]);
        },
        streamWrite: hideInLine,
      },
    },
    destination,
  );
}

/** Under any key, and before pino can copy an error's raw message into the line. */
function withSafeErrors(fields: unknown): unknown {
  if (fields instanceof Error) return { err: describeError(fields) };
  if (typeof fields !== "object" || fields === null) return fields;
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      key === "err" || value instanceof Error ? describeError(value) : value,
    ]),
  );
}
