import { randomUUID } from "node:crypto";
import {
  GatewayCloseCodes,
  GatewayIntentBits,
  GatewayOpcodes,
} from "discord.js";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { Journal } from "./journal.ts";

const RESUMABLE_FOR_MS = 60_000;
const REPLAYABLE_EVENTS = 500;
const PRIVILEGED =
  GatewayIntentBits.GuildMembers |
  GatewayIntentBits.GuildPresences |
  GatewayIntentBits.MessageContent;

const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({
  token: z.string(),
  session_id: z.string(),
  seq: z.int(),
});
const frameSchema = z.discriminatedUnion("op", [
  z.object({
    op: z.literal([GatewayOpcodes.Heartbeat, GatewayOpcodes.PresenceUpdate]),
  }),
  z.object({ op: z.literal(GatewayOpcodes.Identify), d: identifySchema }),
  z.object({ op: z.literal(GatewayOpcodes.Resume), d: resumeSchema }),
]);

/** As much of the platform as its gateway needs. */
interface Source {
  readonly host: string;
  readonly token: string;
  readonly bot: { readonly id: string; readonly name: string };
  readonly journal: Journal;
  readonly guilds: ReadonlyMap<string, GuildSource>;
  userJson(user: Source["bot"]): object;
}

interface GuildSource {
  readonly id: string;
  readonly state: "available" | "unavailable" | "removed";
  gatewayJson(): object;
}

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  /** The latest frames, ending with number `sequence`. */
  readonly sent: string[];
  sequence: number;
  socket: WebSocket | undefined;
  expiry?: NodeJS.Timeout;
}

/** Every session whose shard holds a guild gets its events, so overlapping processes both do. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  /** How long until the count of logins starts afresh. */
  resetAfterMs = 86_400_000;
  readonly #platform: Source;
  readonly #sessions = new Map<string, Session>();

  constructor(platform: Source) {
    this.#platform = platform;
  }

  get url(): string {
    return `ws://${this.#platform.host}`;
  }

  /** The `[id, count]` of each shard that is connected now. */
  get connections(): Session["shard"][] {
    return [...this.#sessions.values()]
      .filter(({ socket }) => socket)
      .map(({ shard }) => shard);
  }

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      this.#receive(socket, String(data));
      this.#platform.journal.changed();
    });
    socket.on("close", (code) => {
      const session = [...this.#sessions.values()].find(
        (each) => each.socket === socket,
      );
      if (session) this.#detach(session, code !== 1000 && code !== 1001);
      this.#platform.journal.changed();
    });
    socket.send(
      JSON.stringify({
        op: GatewayOpcodes.Hello,
        d: { heartbeat_interval: 41_250 },
      }),
    );
  }

  /** Events outside any guild go to shard 0. */
  dispatch(guildId: string | undefined, event: string, data: unknown): void {
    for (const session of this.#sessions.values()) {
      if (holds(session, guildId)) emit(session, event, data);
    }
    this.#platform.journal.changed();
  }

  /** Cuts every connection. Events wait for a resume, unless the sessions are lost as well. */
  drop({ resumable = true, code = GatewayCloseCodes.UnknownError } = {}): void {
    for (const session of this.#sessions.values()) {
      session.socket?.close(code);
      this.#detach(session, resumable);
    }
  }

  #detach(session: Session, resumable: boolean): void {
    session.socket = undefined;
    clearTimeout(session.expiry);
    const forget = (): boolean => this.#sessions.delete(session.id);
    if (resumable)
      session.expiry = setTimeout(forget, RESUMABLE_FOR_MS).unref();
    else forget();
  }

  #receive(socket: WebSocket, text: string): void {
    const frame = parseFrame(text);
    if (!frame) this.#refuse(socket, "DecodeError");
    else if ("d" in frame && frame.d.token !== this.#platform.token) {
      this.#refuse(socket, "AuthenticationFailed");
    } else if (frame.op === GatewayOpcodes.Identify)
      this.#identify(socket, frame.d);
    else if (frame.op === GatewayOpcodes.Resume) this.#resume(socket, frame.d);
    else if (frame.op === GatewayOpcodes.Heartbeat) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    }
  }

  #refuse(socket: WebSocket, reason: keyof typeof GatewayCloseCodes): void {
    const code = GatewayCloseCodes[reason];
    this.#platform.journal.refusals.push({ request: "gateway", code, reason });
    socket.close(code, reason);
  }

  #identify(
    socket: WebSocket,
    { shard, intents }: z.infer<typeof identifySchema>,
  ): void {
    if (shard[0] < 0 || shard[0] >= shard[1])
      this.#refuse(socket, "InvalidShard");
    else if (intents & PRIVILEGED) this.#refuse(socket, "DisallowedIntents");
    else this.#open({ id: randomUUID(), shard, sent: [], sequence: 0, socket });
  }

  #open(session: Session): void {
    const platform = this.#platform;
    const guilds = [...platform.guilds.values()].filter(
      (guild) => guild.state !== "removed" && holds(session, guild.id),
    );
    this.identifies += 1;
    this.#sessions.set(session.id, session);
    emit(session, "READY", {
      v: 10,
      user: platform.userJson(platform.bot),
      application: { id: platform.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
    });
    for (const guild of guilds) {
      if (guild.state === "available")
        emit(session, "GUILD_CREATE", guild.gatewayJson());
    }
  }

  #resume(
    socket: WebSocket,
    { session_id, seq }: z.infer<typeof resumeSchema>,
  ): void {
    const session = this.#sessions.get(session_id);
    if (!session || session.sequence - seq > session.sent.length) {
      socket.send(
        JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }),
      );
      return;
    }
    clearTimeout(session.expiry);
    session.socket = socket;
    this.resumes += 1;
    const missed = session.sent.slice(
      session.sent.length - (session.sequence - seq),
    );
    for (const frame of missed) socket.send(frame);
    emit(session, "RESUMED", {});
  }
}

function parseFrame(text: string): z.infer<typeof frameSchema> | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function holds({ shard: [id, count] }: Session, guildId = "0"): boolean {
  return Number(BigInt(guildId) >> 22n) % count === id;
}

function emit(session: Session, t: string, d: unknown): void {
  session.sequence += 1;
  const frame = JSON.stringify({
    op: GatewayOpcodes.Dispatch,
    s: session.sequence,
    t,
    d,
  });
  if (session.sent.push(frame) > REPLAYABLE_EVENTS) session.sent.shift();
  session.socket?.send(frame);
}
