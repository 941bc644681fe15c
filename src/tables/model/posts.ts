import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";

/** Words, and the log entry that they belong to, which says who held each seat that they name. */
export const lineSchema = z.object({
  text: z.string(),
  entry: z.number().default(Number.MAX_SAFE_INTEGER),
});

const tablePostSchema = z.object({
  kind: z.literal("table"),
  story: z.array(lineSchema),
  /** A new message at the bottom of the channel, rather than an edit to the last one. */
  fresh: z.boolean(),
  /** It pings an awaited player, and so goes before its server's other posts. */
  handOff: z.boolean().default(false),
  /** Its story is long, and goes in a message of its own so that the ping and the table share a screen. */
  storyApart: z.boolean().default(false),
  /** Whom it pings and why, apart from awaited players, whose turn clocks name the post. */
  invite: z
    .object({
      userIds: z.array(z.string()),
      roleId: z.string().nullable(),
      ask: z.string().default(""),
    })
    .optional(),
  /** Set when it tries a lost channel again: how many tries that makes. */
  retries: z.number().optional(),
});

/** Pings an awaited player by DM. */
const dmPingSchema = z.object({
  kind: z.literal("call"),
  seat: seatSchema,
  /** What they should know before they play. */
  news: z.array(z.string()).default([]),
});

/** What a notice is about, which gives it its buttons. */
const noticeAboutSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.enum([
      "turn",
      "lobby",
      "start",
      "over",
      "sealed",
      "refused",
      "judging",
    ]),
  }),
  z.object({
    kind: z.literal("offer"),
    id: z.string(),
    answers: z.array(z.object({ pick: z.string(), label: z.string() })),
  }),
  z.object({ kind: z.enum(["deal", "verdict"]), id: z.string() }),
  z.object({ kind: z.enum(["motion", "invitation"]), id: z.number() }),
]);

/** A ping with a message of its own. */
export const noticeSchema = lineSchema.extend({
  kind: z.literal("notice"),
  /** What is wanted, in a few words that follow the mention. */
  ask: z.string().default(""),
  userId: z.string(),
  /** Others whom the same message pings. */
  alsoFor: z.array(z.string()).optional(),
  /** A `dm` falls back to the channel. A `secret` one is a DM that never does. */
  route: z.enum(["channel", "dm", "secret"]),
  about: noticeAboutSchema,
});

export const messageRefSchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
});

/** Rewrites a notice that can no longer be answered, and takes its buttons away. */
const closedNoticeSchema = lineSchema.extend({
  kind: z.literal("closedNotice"),
  message: messageRefSchema,
});

/** Lets somebody into a table's thread if it is private, or takes them out of a back room. */
const membershipSchema = z.object({
  kind: z.enum(["admission", "eviction"]),
  channelId: z.string(),
  userId: z.string(),
  /** They are not to be disturbed just now. */
  silent: z.boolean().optional(),
});

/** Archives one of the bot's threads, since a server may have only so many active. */
const archivalSchema = z.object({
  kind: z.literal("archival"),
  channelId: z.string(),
});

export const postSchema = z.discriminatedUnion("kind", [
  tablePostSchema,
  dmPingSchema,
  noticeSchema,
  closedNoticeSchema,
  membershipSchema,
  archivalSchema,
]);

export type Line = z.infer<typeof lineSchema>;
export type Post = z.infer<typeof postSchema>;
export type ThreadPost = Extract<Post, { channelId: string }>;
export type TablePost = z.infer<typeof tablePostSchema>;
export type Notice = z.infer<typeof noticeSchema>;
export type NoticeAbout = z.infer<typeof noticeAboutSchema>;
export type MessageRef = z.infer<typeof messageRefSchema>;

export function addresseesOf({ userId, alsoFor = [] }: Notice): string[] {
  return [userId, ...alsoFor];
}
