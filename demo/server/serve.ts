import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { actionSchema, type Outcome } from "../protocol.ts";
import { perform } from "./actions.ts";
import { type Asset, buildAssets } from "./assets.ts";
import {
  type DemoGuild,
  PLAYER_NAMES,
  type Place,
  visibleMessage,
} from "./demo-guild.ts";
import { markRead, pageDataAt } from "./page-data.ts";

const POLICY = "default-src 'self'; font-src data:; img-src 'self' data:";

const querySchema = z.object({
  player: z.coerce.number().int().min(0).lt(PLAYER_NAMES.length).default(0),
  channel: z.string().default(""),
  message: z.string().default(""),
  file: z.string().default(""),
});
type Query = z.infer<typeof querySchema>;

export interface PageServer {
  readonly url: string;
  stop(): Promise<void>;
}

export async function servePage(
  guild: DemoGuild,
  port: number,
): Promise<PageServer> {
  const assets = await buildAssets();
  const server = createServer((request, response) => {
    route(guild, assets, request, response).catch(() =>
      response.writeHead(400).end(),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function route(
  guild: DemoGuild,
  assets: ReadonlyMap<string, Asset>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const url = new URL(request.url ?? "/", "http://127.0.0.1");
  const query = querySchema.parse(Object.fromEntries(url.searchParams));
  const asset = assets.get(url.pathname);
  // Another site's page cannot send JSON here without a preflight, which is never granted.
  const isAction =
    url.pathname === "/act" &&
    request.headers["content-type"] === "application/json";
  response.setHeader("content-security-policy", POLICY);
  if (asset) {
    response
      .writeHead(200, { "content-type": `${asset.type}; charset=utf-8` })
      .end(asset.bytes);
  } else if (isAction) {
    const action = actionSchema.parse(await json(request));
    const outcome = await perform(guild, guild.placeOf(query), action).catch(
      explain,
    );
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify(outcome));
  } else if (url.pathname === "/screens") streamScreens(guild, query, response);
  else if (url.pathname === "/file")
    sendFile(guild.placeOf(query), query, response);
  else response.writeHead(404).end();
}

/** Only the first line: the rest may quote what the bot sent to other players. */
function explain(error: Error): Outcome {
  return { error: error.message.replace(/\n.*/s, "") };
}

function streamScreens(
  guild: DemoGuild,
  query: Query,
  response: ServerResponse,
): void {
  let shown = "";
  const refresh = (): void => {
    const place = guild.placeOf(query);
    markRead(place);
    const screen = JSON.stringify(pageDataAt(guild, place));
    if (screen !== shown) response.write(`data: ${screen}\n\n`);
    shown = screen;
  };
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.on("close", guild.discord.onChange(refresh));
  refresh();
}

function sendFile(place: Place, query: Query, response: ServerResponse): void {
  const file = visibleMessage(place, query.message)?.files.find(
    ({ id }) => id === query.file,
  );
  const type = file?.name.endsWith(".png")
    ? "image/png"
    : "application/octet-stream";
  if (file) response.writeHead(200, { "content-type": type }).end(file.bytes);
  else response.writeHead(404).end();
}
