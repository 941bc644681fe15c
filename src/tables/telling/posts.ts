import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";

const tablePost = z.object({
  kind: z.literal("table"),
  story: z.array(z.string()),
  /** A new message at the foot of the channel, rather than an edit to the last one. */
  fresh: z.boolean(),
  /** Whom a new lobby invites. Awaited players are not listed: their waits name the post. */
  invite: z
    .object({ userIds: z.array(z.string()), roleId: z.string().nullable() })
    .optional(),
});

/** Calls an awaited player by DM. */
const callPost = z.object({ kind: z.literal("call"), seat: seatSchema });

export const noticePostSchema = z.object({
  kind: z.literal("notice"),
  text: z.string(),
  userId: z.string(),
  /** Others whom the same message pings. */
  alsoFor: z.array(z.string()).optional(),
  /** A `dm` falls back to the channel. A `secret` one is a DM that never does. */
  route: z.enum(["channel", "dm", "secret"]),
  about: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("turn") }),
    z.object({ kind: z.literal("lobby") }),
    z.object({
      kind: z.literal("offer"),
      id: z.string(),
      answers: z.array(z.object({ pick: z.string(), label: z.string() })),
    }),
    z.object({ kind: z.literal("deal"), id: z.string() }),
    z.object({ kind: z.literal("motion"), id: z.number() }),
    z.object({ kind: z.literal("invitation"), id: z.number() }),
  ]),
});

export const postSchema = z.discriminatedUnion("kind", [
  tablePost,
  callPost,
  noticePostSchema,
]);

export type Post = z.infer<typeof postSchema>;
export type TablePost = z.infer<typeof tablePost>;
export type NoticePost = z.infer<typeof noticePostSchema>;

export function addresseesOf({ userId, alsoFor = [] }: NoticePost): string[] {
  return [userId, ...alsoFor];
}
