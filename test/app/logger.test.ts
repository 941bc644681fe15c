import { DiscordAPIError } from "discord.js";
import { expect, test } from "vitest";
import { z } from "zod";
import { createLogger } from "../../src/app/logger.ts";
import { emptyDatabase, opened } from "../store/connection/opened.ts";

const token = "the.bot.token";

function capture(databaseUrl = "file:bot.db") {
  const lines: string[] = [];
  const logger = createLogger(
    { token, databaseUrl, logLevel: "info" },
    { write: (line) => lines.push(line) },
  );
  return { logger, lines };
}

const thrownBy = (work: () => unknown) =>
  (async () => work())().catch((error) => error);

test("the token and the database password never appear, however they are logged", () => {
  const url = "postgres://me:hunter%22two@host/db";
  const { logger, lines } = capture(url);
  logger.child({ url }).info({ deep: [{ token }] }, "Bot %s", token);
  logger.error(new Error('no hunter"two', { cause: new Error(token) }));
  expect(lines).toHaveLength(2);
  expect(lines.join()).not.toMatch(/hunter|the\.bot/);
});

test("a password that looks like part of the line leaves the line valid", () => {
  const { logger, lines } = capture("postgres://me:30@host/db");
  logger.info("hello");
  expect(JSON.parse(lines[0])).toMatchObject({ level: 30, msg: "hello" });
});

test("a Discord error keeps its code and stack, and loses its body and address, under any key", () => {
  const error = new DiscordAPIError(
    { code: 50013, message: "Missing Permissions" },
    50013,
    403,
    "PATCH",
    "/webhooks/1/SECRET",
    { body: { content: "SECRET" } },
  );
  const { logger, lines } = capture();
  logger.error({ err: error }, "failed");
  logger.error({ errors: [{ error }] }, "failed");
  logger.error(new Error("outer", { cause: error }));
  logger.child({ err: error }).error("failed");
  expect(lines.join()).not.toContain("SECRET");
  expect(JSON.parse(lines[0]).err).toMatchObject({
    code: 50013,
    status: 403,
    message: "Missing Permissions",
    stack: expect.stringContaining("logger.test.ts"),
  });
});

test("errors that quote their input are logged without it", async () => {
  const { prisma } = await opened(await emptyDatabase());
  const errors = [
    await thrownBy(() => JSON.parse("[SECRET]")),
    await thrownBy(() => z.strictObject({}).parse({ SECRET: 1 })),
    await thrownBy(() => prisma.profile.create({ data: { data: "SECRET" } })),
  ];
  const { logger, lines } = capture();
  for (const err of errors) logger.error({ err });
  expect(errors.every((error) => error instanceof Error)).toBe(true);
  expect(lines).toHaveLength(3);
  expect(lines.join()).not.toContain("SECRET");
});
