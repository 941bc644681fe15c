import { z } from "zod";
import { STRENGTHS } from "../../engine/computer.ts";
import { optionsSchema } from "../../engine/options.ts";
import { seatSchema } from "../../engine/seat.ts";
import { dealSchema } from "./deal.ts";
import { pingSettingsSchema } from "./person.ts";
import { lineSchema, messageRefSchema, noticeSchema } from "./posts.ts";

// A table as it is stored. A field added here needs a default, so that earlier saves still load.
// Stored fields keep the names that they were released under. A comment gives the word that we use now.

export const count = z.number().int().nonnegative();
/** Any field that holds a time must be one, so that it follows the system clock when that is set back. */
export const moment = z.number();

/** The clock of an awaited player. */
const turnClockSchema = z.object({
  /** The decision group that it times. */
  sitting: z.string(),
  key: z.string(),
  clock: z.enum(["full", "talks", "half", "brief"]),
  /** Time used before `runningSince`. */
  used: z.number(),
  runningSince: moment.nullable(),
  /** How much was used when they were last pinged. `null`: a ping is owed. */
  calledAt: z.number().nullable(),
  /** The number of the post that will ping them. The clock stands until it is out. */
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
  /** Their ping settings. */
  habits: pingSettingsSchema,
  /** Open decisions. Each seat numbers its own, so that ids betray no other seat's secrets. */
  asked: z.array(z.object({ key: z.string(), id: z.string() })),
  decisionsIssued: count,
  dealsIssued: count,
  backrooms: count,
  /** Their turn clock, while they are awaited. */
  wait: turnClockSchema.nullable(),
  /** The last few decision groups for which they were awaited, so that a repeat can be told from a hand-off. */
  sittings: z.array(z.string()).default([]),
  /** The clock that their undo cut short. It runs on when they move again. */
  undoneWait: turnClockSchema
    .pick({ clock: true, used: true })
    .nullable()
    .default(null),
  missedTurns: count,
  away: z
    .object({ since: moment, until: moment, voteCalled: z.boolean() })
    .nullable(),
  awayUsed: z.number(),
  /** Picks, by order form. */
  orders: z.record(z.string(), z.array(z.string())),
  /** They have answered, or passed over, the offer of orders for every routine question. */
  routineOffered: z.boolean().default(false),
  /** Their premove: their next turn, chosen in advance. `sitting` is set once it has begun. */
  queued: z
    .object({
      code: z.string(),
      label: z.string(),
      basis: z.string(),
      sitting: z.string().nullable(),
      /** Whether its player has been told what became of it. */
      told: z.boolean().default(false),
    })
    .nullable()
    .default(null),
  /** Their memo: what they have written to themselves. It goes when they leave the seat. */
  note: z.string().nullable().default(null),
  /** How much of the log they have been shown. */
  seen: count,
  /** The entry of the log after which their news begins. `null` until they have had a panel. */
  newsFrom: count.nullable().default(null),
  /** Answers to their offers since they were last shown it. */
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
  wait: turnClockSchema.nullable(),
  /** The offers that lapsed because of it, which an undo opens again. */
  lapsed: z.array(dealSchema).default([]),
});

const gameInPlaySchema = z.object({
  format: count,
  state: z.unknown(),
  /** How many numbers the seed has given. */
  drawn: count,
  /** Counts public moves and undos. Public buttons carry it in place of a decision id. */
  position: count,
  /** A person has made a move, and not only clocks and computers. */
  personMoved: z.boolean().default(true),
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
    newcomerName: z.string().optional(),
  }),
]);

const voteSchema = z.object({
  id: count,
  proposal: proposalSchema,
  ayes: z.array(seatSchema),
  noes: z.array(seatSchema),
  closesAt: moment,
  /** Silence counts as consent only while this holds: every voter could have seen the vote all along. */
  allTold: z.boolean().default(true),
});

const invitationSchema = z.object({
  id: count,
  seat: seatSchema,
  userId: z.string(),
  closesAt: moment,
});

const formerHolderSchema = z.object({
  seat: seatSchema,
  name: z.string(),
  /** `null` for a computer, and for a person who has been forgotten. */
  userId: z.string().nullable(),
  isPerson: z.boolean(),
  /** The last entry of the log at which they held the seat. */
  through: count,
});

/** Why a game is not running. */
const pauseSchema = z.discriminatedUnion("why", [
  z.object({ why: z.enum(["asked", "deserted", "interrupted"]) }),
  z.object({
    why: z.literal("unreachable"),
    /** How often the channel has been tried again, and when it will be next. */
    retries: count,
    retryAt: moment.nullable(),
    /** Its players had paused it first, so it stays paused when the channel is back. */
    wasAsked: z.boolean(),
  }),
]);

export const tableSchema = z.object({
  format: z.literal(3),
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  game: z.string(),
  /** The hash of the server's own box, or `null` for a built-in one. */
  box: z.string().nullable().default(null),
  options: optionsSchema,
  turnMs: z.number().nullable(),
  /** Secret until the game is over. */
  seed: z.string(),
  createdAt: moment,
  /** A host need have no seat. At a tournament's table it is the organiser. */
  hostId: z.string().nullable(),
  name: z
    .object({ typed: z.string(), byId: z.string().nullable() })
    .nullable()
    .default(null),
  tournamentId: z.string().nullable().default(null),
  status: z.enum(["lobby", "playing", "over"]),
  pause: pauseSchema.nullable(),
  /** The lobby starts the game by itself once every seat is taken. */
  autoStart: z.boolean(),
  /** The host allows suggested moves. */
  suggestions: z.boolean().default(false),
  /** False if its host chose to play for nothing. */
  rated: z.boolean().default(true),
  /** The turn since which some seat has been left to the computer, without a break. */
  abandonedOnTurn: count.nullable().default(null),
  players: z.array(playerSchema),
  /** Those who have given up a seat since the game began, in the order in which they did. */
  formerHolders: z.array(formerHolderSchema),
  /** People for whom the lobby keeps a seat, and people who may not come in uninvited: the host turned them out, or they have asked in already. */
  reserved: z.array(z.string()),
  barred: z.array(z.string()),
  /** Strangers who have asked for a seat, and have yet to hear. */
  askers: z.array(z.string()).default([]),
  play: gameInPlaySchema.nullable(),
  /** Computers have moves to make that were not made with the last change. */
  thinking: z.boolean(),
  /** The open votes. */
  motions: z.array(voteSchema),
  invitations: z.array(invitationSchema),
  /** Numbers whatever a public button names: votes, invitations and open offers. */
  publicIds: count,
  deals: z.array(dealSchema),
  /** The offers that computers have made unasked, so that they neither nag nor repeat themselves. */
  pitches: z
    .array(
      z.object({
        from: seatSchema,
        to: seatSchema,
        key: z.string(),
        turn: count,
      }),
    )
    .default([]),
  /** Once the game is over: until when promises in own words can still be judged and disputed. */
  judgingUntil: moment.nullable().default(null),
  /** Everybody whose chat an offer has quoted, player or not. */
  quoted: z.array(z.string()).default([]),
  /** The private threads, each with the players who are in it. */
  backrooms: z
    .array(z.object({ channelId: z.string(), userIds: z.array(z.string()) }))
    .default([]),
  nudgedAt: moment.nullable(),
  /** After these, none of the pings, or the posts, that members have caused here counts against them. */
  pingsCountedUntil: moment.default(0),
  postsCountedUntil: moment.default(0),
  /** When a player last did something, and when the table was warned that nobody has since. */
  idleSince: moment.nullable().default(null),
  idleWarnedAt: moment.nullable().default(null),
  /** Downtime before this has been given back. */
  creditedTo: moment,
  /** How far the system clock had been set back, and how many backups restored, when it last caught up. */
  era: z
    .object({ setBack: z.number(), restores: count })
    .default(() => ({ setBack: 0, restores: 0 })),
  dueAt: moment.nullable(),
  entries: count,
  posts: count,
  /** The story of a decision group that is still going on, and when to tell it regardless. */
  untold: z.array(lineSchema),
  tellAt: moment.nullable(),
  /** Notices that wait for somebody's quiet hours to end. */
  heldNotices: z.array(z.object({ until: moment, notice: noticeSchema })),
  /** Notices that have been sent with buttons that still work. */
  openNotices: z.array(
    z.object({ message: messageRefSchema, notice: noticeSchema }),
  ),
  /** The message that shows the table now. */
  message: z.object({ id: z.string(), story: z.array(lineSchema) }).nullable(),
  mayAttachFiles: z.boolean(),
  /** Its channel is a thread that the bot opened. */
  inOwnThread: z.boolean().default(false),
  /** When that thread and its back rooms are to be archived. */
  archiveAt: moment.nullable().default(null),
});

export type Table = z.infer<typeof tableSchema>;
export type ClockCorrections = Table["era"];
export type Player = z.infer<typeof playerSchema>;
export type TurnClock = z.infer<typeof turnClockSchema>;
export type GameInPlay = z.infer<typeof gameInPlaySchema>;
export type Pause = z.infer<typeof pauseSchema>;
export type FormerHolder = z.infer<typeof formerHolderSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type RecentMove = z.infer<typeof recentMoveSchema>;
export type Vote = z.infer<typeof voteSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
