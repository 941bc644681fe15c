import type { IncomingMessage, ServerResponse } from "node:http";
import { Refused, refuse } from "../errors.ts";
import type { Fault, Faults } from "../faults.ts";
import type { RequestRecord } from "../journal.ts";
import type { Platform } from "../model.ts";
import { readBody } from "./body.ts";
import { matchRoute } from "./routes.ts";

const RETRY_AFTER_SECONDS = 0.05;
/** For the low limit on edits to old messages. */
const OLD_EDIT_RETRY_SECONDS = 5;

interface Reply {
  readonly status: number;
  readonly json?: unknown;
  readonly retryAfter?: number;
}

export async function serveRest(
  platform: Platform,
  faults: Faults,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { journal } = platform;
  const { method = "GET" } = request;
  const url = new URL(request.url ?? "/", `http://${platform.host}`);
  const path = url.pathname.replace(/^\/api\/v10/, "").replaceAll("%40", "@");
  const file = platform.files.get(url.pathname);
  if (file && method === "GET") return void response.end(file);

  let fault: Fault | undefined;
  let reply: Reply;
  try {
    const { body, uploads } = await readBody(platform, request);
    const route = matchRoute(`${method} ${path}`);
    const params = route?.params ?? {};
    const record: RequestRecord = {
      route: route?.name ?? "unknown",
      method,
      path,
      body,
      channelId:
        params.channel ??
        platform.interactions.get(params.token ?? "")?.act.channel.id,
      at: platform.settings.now(),
    };
    journal.recordRequest(record);
    fault = await faults.pick(record);
    if (fault === "gateway-drop") platform.gateway.drop();
    reply =
      failureFor(fault) ??
      succeed(() => {
        if (!route)
          refuse("unknownRoute", "the fake Discord does not serve it");
        const authorised =
          params.token ||
          request.headers.authorization === `Bot ${platform.token}`;
        if (!authorised) refuse("unauthorized");
        return route.handle({
          platform,
          params,
          query: url.searchParams,
          body,
          uploads,
        });
      });
  } catch (error) {
    // A client that was killed halfway through its upload has asked for nothing.
    if (!request.complete) return;
    const { status, code } =
      error instanceof Refused ? error : { status: 500, code: 0 };
    const reason =
      error instanceof Refused
        ? error.message
        : `The fake Discord failed: ${error}`;
    journal.refusals.push({
      request: `${method} ${path}`,
      status,
      code,
      reason,
    });
    reply = { status, json: { code, message: reason } };
  }
  if (fault === "lost-reply") request.socket.resetAndDestroy();
  else send(response, reply);
  journal.changed();
}

function succeed(handle: () => unknown): Reply {
  const json = handle();
  return { status: json === undefined ? 204 : 200, json };
}

function failureFor(fault: Fault | undefined): Reply | undefined {
  if (fault === "server-error")
    return { status: 500, json: { code: 0, message: "Server error" } };
  if (fault === "rate-limit") {
    const message = "You are being rate limited.";
    return {
      status: 429,
      retryAfter: RETRY_AFTER_SECONDS,
      json: { message, retry_after: RETRY_AFTER_SECONDS, global: false },
    };
  }
  if (typeof fault !== "object") return undefined;
  if ("banSeconds" in fault)
    return { status: 429, retryAfter: fault.banSeconds };
  const { status, code, message } = new Refused(fault.refuse);
  return { status, json: { code, message } };
}

function send(
  response: ServerResponse,
  { status, json, retryAfter = OLD_EDIT_RETRY_SECONDS }: Reply,
): void {
  if (status === 429) response.setHeader("retry-after", retryAfter);
  if (status === 429 && json !== undefined)
    response.setHeader("x-ratelimit-scope", "user");
  if (json !== undefined)
    response.setHeader("content-type", "application/json");
  response.writeHead(status).end(JSON.stringify(json));
}
