import { z } from "zod";
import { STRENGTHS } from "../engine/computer.ts";
import { optionsSchema } from "../engine/options.ts";
import { seatSchema } from "../engine/seat.ts";
import { dealSchema } from "./deals/deal.ts";
import { habitsSchema } from "./people/profile.ts";
import { noticePostSchema } from "./telling/posts.ts";

// A table as it is stored. A field added here needs a default, so that earlier saves still load.

const count = z.number().int().nonnegative();
const moment = z.number();

/** The clock of an awaited player. */
const waitSchema = z.object({
  sitting: z.string(),
  key: z.string(),
  clock: z.enum(["full", "talks", "half", "brief"]),
  /** Time used before `runningSince`. */
  used: z.number(),
  runningSince: moment.nullable(),
  /** How much was used when they were last called. `null`: a call is owed. */
  calledAt: z.number().nullable(),
  /** The post that is on its way to call them. The clock stands until it is out. */
  calledBy: count.nullable(),
  dmRefused: z.boolean(),
});

const playerSchema = z.object({
  name: z.string(),
  /** `null` in a computer's own seat. */
  userId: z.string().nullable(),
  /** Set whenever the computer plays the seat, for good or for a person who will be back. */
  computer: z.enum(STRENGTHS).nullable(),
  character: z.string().nullable(),
  habits: habitsSchema,
  /** Open decisions. Each seat numbers its own, so that ids betray no other seat's secrets. */
  asked: z.array(z.object({ key: z.string(), id: z.string() })),
  decisionsIssued: count,
  dealsIssued: count,
  backrooms: count,
  wait: waitSchema.nullable(),
  missedTurns: count,
  away: z
    .object({ since: moment, until: moment, voteCalled: z.boolean() })
    .nullable(),
  awayUsed: z.number(),
  /** Picks, by order form. */
  orders: z.record(z.string(), z.array(z.string())),
  /** How much of the log they have been shown. */
  seen: count,
  /** Answers to their offers since then. */
  unreadAnswers: count.default(0),
});

const recentMoveSchema = z.object({
  entry: count,
  seat: seatSchema,
  move: z.unknown(),
  secret: z.boolean(),
  /** The decision that it answered, if it can be undone. */
  undoId: z.string().nullable(),
  /** How the mover's clock stood, so that an undo wins no time. */
  wait: waitSchema.nullable(),
});

const playSchema = z.object({
  format: count,
  state: z.unknown(),
  /** How many numbers the seed has given. */
  drawn: count,
  /** Counts public moves and undos. Public buttons carry it in place of a decision id. */
  position: count,
  /** The moves since the oldest that can still be undone, and where things stood before them. */
  recent: z
    .object({
      state: z.unknown(),
      drawn: count,
      moves: z.array(recentMoveSchema),
    })
    .nullable(),
});

const proposalSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("end") }),
  z.object({ kind: z.literal("pace"), turnMs: z.number().nullable() }),
  z.object({ kind: z.literal("standIn"), seat: seatSchema }),
  z.object({
    kind: z.literal("replace"),
    seat: seatSchema,
    newcomerId: z.string().nullable(),
  }),
]);

const motionSchema = z.object({
  id: count,
  proposal: proposalSchema,
  ayes: z.array(seatSchema),
  noes: z.array(seatSchema),
  closesAt: moment,
  /** Nobody has been away, and the channel has not been lost, since it opened. */
  allTold: z.boolean().default(true),
});

export const tableSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  game: z.string(),
  options: optionsSchema,
  turnMs: z.number().nullable(),
  /** Secret until the game is over. */
  seed: z.string(),
  createdAt: moment,
  hostId: z.string().nullable(),
  status: z.enum(["lobby", "playing", "over"]),
  paused: z
    .enum(["asked", "deserted", "interrupted", "unreachable"])
    .nullable(),
  /** How often, since the last move, the table has tried again a channel that refused it. */
  retries: count,
  retryAt: moment.nullable(),
  /** Its players had paused it when it lost its channel, so no retry sets it going. */
  staysPaused: z.boolean().default(false),
  players: z.array(playerSchema),
  /** People for whom the lobby keeps a seat, and people whom the host has turned out of it. */
  reserved: z.array(z.string()),
  barred: z.array(z.string()),
  play: playSchema.nullable(),
  /** Computers have moves to make that were not made with the last change. */
  thinking: z.boolean(),
  motions: z.array(motionSchema),
  invitations: z.array(
    z.object({
      id: count,
      seat: seatSchema,
      userId: z.string(),
      closesAt: moment,
    }),
  ),
  /** Numbers whatever a public button names: motions, invitations and open offers. */
  publicIds: count,
  deals: z.array(dealSchema),
  nudgedAt: moment.nullable(),
  /** Downtime before this has been given back. */
  creditedTo: moment,
  dueAt: moment.nullable(),
  entries: count,
  posts: count,
  /** The story of a sitting that is still going on, and when to tell it regardless. */
  untold: z.array(z.string()),
  tellAt: moment.nullable(),
  /** Notices that wait for somebody's quiet hours to end. */
  heldNotices: z.array(z.object({ until: moment, notice: noticePostSchema })),
  /** The message that shows the table now. */
  message: z.object({ id: z.string(), story: z.array(z.string()) }).nullable(),
  mayAttachFiles: z.boolean(),
});

export type Table = z.infer<typeof tableSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Wait = z.infer<typeof waitSchema>;
export type Play = z.infer<typeof playSchema>;
export type RecentMove = z.infer<typeof recentMoveSchema>;
export type Motion = z.infer<typeof motionSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
