import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { Registry } from "prom-client";
import { SetupError } from "./config.ts";

const PATIENCE_MS = 2000;

type Health = {
  readonly database: boolean;
  readonly gateway: boolean;
  /** Of the last good backup, if there is one. The games go on without it, so it fails no check. */
  readonly backupAgeSeconds: number | null;
};

export type Monitored = {
  health(): Promise<Health>;
  readonly metrics: Registry;
};

type Answer = { status: number; type: string; body: string };

function plain(status: number, body: string): Answer {
  return { status, type: "text/plain", body: `${body}\n` };
}

async function answer(
  path: string | undefined,
  bot: Monitored | undefined,
): Promise<Answer> {
  if (path !== "/healthz" && path !== "/metrics")
    return plain(404, "Try /healthz or /metrics.");
  if (!bot) return plain(503, "Starting.");
  if (path === "/metrics") {
    return {
      status: 200,
      type: bot.metrics.contentType,
      body: await bot.metrics.metrics(),
    };
  }
  const health = await bot.health();
  return {
    status: health.database && health.gateway ? 200 : 503,
    type: "application/json",
    body: JSON.stringify(health),
  };
}

/** Listens before the bot exists, so that a port in use costs no Discord login. */
export async function serveHealth(
  port: number,
  host: string,
  bot: () => Monitored | undefined,
): Promise<Server> {
  const server = createServer(async (request, response) => {
    const send = ({ status, type, body }: Answer): void => {
      if (response.headersSent) return;
      response.writeHead(status, { "content-type": type }).end(body);
    };
    const timer = setTimeout(
      send,
      PATIENCE_MS,
      plain(503, "The check timed out."),
    );
    const path = request.url?.split("?")[0];
    send(
      await answer(path, bot()).catch(() => plain(503, "The check failed.")),
    );
    clearTimeout(timer);
  });
  await once(server.listen(port, host), "listening").catch(
    (error: NodeJS.ErrnoException) => {
      throw new SetupError(
        error.code === "EADDRINUSE"
          ? `Port ${port} is already in use: choose another HEALTH_PORT.`
          : `Port ${port} cannot be opened on ${host}: check HEALTH_PORT and HEALTH_HOST.`,
      );
    },
  );
  return server;
}
