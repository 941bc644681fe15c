import { z } from "zod";

// Every button, menu and suggestion that the bot has posted is in one of these forms, and old
// messages stay clickable for ever. Add actions freely; never change or remove one.

const FORMAT = "1";

const id = z.string().regex(/^[\w-]{1,40}$/);
const number = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
const yesOrNo = z.enum(["yes", "no"]);
const picks = z.string().regex(/^[\w.+-]*$/);

/** What a control in a step does. */
const inputKind = z.enum([
  // Go to the picks, and make the move that they finish unless it needs confirming.
  "go",
  // Confirm the move.
  "ok",
  // Only look at the step.
  "see",
  // A menu adds one value, or several, as the next pick.
  "one",
  "all",
  // A long choice of several: set what is ticked on this page, or turn to another.
  "part",
  "turn",
  // Open a modal, and its answer.
  "ask",
  "typed",
]);
export type InputKind = z.infer<typeof inputKind>;

/** The table, what is being built, the kind of input, a page or menu number, and the picks so far. */
const step = z.tuple([
  id,
  z.string().regex(/^[\w~-]{1,40}$/),
  inputKind,
  number,
  picks,
]);

export const ACTIONS = {
  play: z.tuple([id]),
  /** The table, its position when posted, and a group of moves. */
  quick: z.tuple([id, number, id]),
  move: step,
  /** A menu whose values are `move` ids. */
  candidate: z.tuple([]),
  /** More…, and its menu of decisions. */
  questions: z.tuple([id]),
  /** The table, and the decision and picks that Back returns to. */
  details: z.tuple([id, id, picks]),
  undo: z.tuple([id, id]),
  order: step,
  orders: z.tuple([id]),
  unorder: z.tuple([id, id]),
  /** Keep it moving. */
  routine: z.tuple([id]),
  queue: step,
  unqueue: z.tuple([id]),
  /** The first release's way of making an offer. */
  pledge: step,
  offer: z.tuple([id]),
  /** The deal form: the table, the id that the offer will have, the control, and the stored draft. */
  draft: z.tuple([
    id,
    id,
    z.enum(["who", "gives", "wants", "ask", "typed", "open", "secret"]),
    picks,
  ]),
  /** Adds promises to a trade: the table, the decision, the input and the trade's picks. */
  loan: z.tuple([id, id, z.enum(["ask", "typed"]), picks]),
  dealsPage: z.tuple([id, number]),
  verdict: z.tuple([id, id, z.enum(["kept", "broken", "letOff", "disputed"])]),
  deals: z.tuple([id]),
  deal: z.tuple([id, id, z.enum(["accept", "decline", "counter"])]),
  join: z.tuple([id]),
  leave: z.tuple([id]),
  start: z.tuple([id]),
  cast: z.tuple([id]),
  /** The table, and how many computers it should have. */
  computers: z.tuple([id, number]),
  suggested: z.tuple([id]),
  hosting: z.tuple([id, z.enum(["options", "seats"])]),
  option: z.tuple([id, id]),
  pace: z.tuple([id]),
  strength: z.tuple([id]),
  reserve: z.tuple([id]),
  autoStart: z.tuple([id, yesOrNo]),
  remove: z.tuple([id]),
  rematch: z.tuple([id]),
  vote: z.tuple([id, number, yesOrNo]),
  seat: z.tuple([id, number, yesOrNo]),
  /** Confirms leaving a game that has begun. */
  quit: z.tuple([id]),
  end: z.tuple([id, z.enum(["now", "vote"])]),
  cancel: z.tuple([]),
  record: z.tuple([id]),
  /** A player or "_", and how many games back from the newest. */
  history: z.tuple([id, number]),
  /** The table, and a page. */
  recap: z.tuple([id, number]),
  /** The table, a frame, and which control leads there. */
  replay: z.tuple([
    id,
    number,
    z.enum(["back", "on", "point", "jump", "details"]),
  ]),
  rescue: z.tuple([id, z.enum(["move", "end"])]),
  table: z.tuple([id]),
  /** The table, and which end of its story to open. */
  log: z.tuple([id, number]),
  /** The table, which way to turn, and a sealed place in its log. */
  page: z.tuple([id, z.enum(["earlier", "later"]), id]),
  /** The game, and which of its menus of topics. */
  rules: z.tuple([id, number]),
  /** The game, the table that it is read from or "_", a topic, and a page or menu number. */
  topic: z.tuple([id, id, id, number]),
  /** A game or "_". */
  tutorial: z.tuple([id, z.enum(["resume", "list"])]),
  /** A game in place of the table, and "lesson~exercise". */
  lesson: step,
  tableRules: z.tuple([id]),
  suggest: z.tuple([id]),
  suggestions: z.tuple([id, yesOrNo]),
  note: z.tuple([id, z.enum(["see", "edit", "typed", "erase"])]),
  games: z.tuple([number]),
  /** A stage of the server's tables, and how many to pass from there. */
  tables: z.tuple([number, number]),
  askSeat: z.tuple([id]),
  /** A moderator's menu of tables to end. */
  moderate: z.tuple([]),
  event: z.tuple([id, z.enum(["in", "out", "mine", "end"])]),
  /** The event, and a page. */
  standings: z.tuple([id, number]),
  hour: z.tuple([]),
  zone: z.tuple([]),
  secretDm: z.tuple([yesOrNo]),
  setting: z.tuple([
    z.enum(["hints", "dm", "text", "invitations", "secrets"]),
    yesOrNo,
  ]),
  /** How many days away. 0 ends an absence. */
  away: z.tuple([number]),
  standIn: z.tuple([]),
  setup: z.tuple([z.enum(["channels", "role", "threads", "inline"])]),
  /** Whether the person who clicks is sure. */
  forget: z.tuple([yesOrNo]),
} as const;

export type Action = keyof typeof ACTIONS;
export type Args<A extends Action> = z.output<(typeof ACTIONS)[A]>;

export function customId<A extends Action>(
  action: A,
  ...args: Args<A>
): string {
  return [FORMAT, action, ...args].join(":");
}

/** The action that a text names, if it is a custom id at all. */
export function actionIn(text: string): string {
  return text.split(":")[1] ?? "";
}

/** `null` unless the text is a well-formed id for this action. */
export function readCustomId<A extends Action>(
  action: A,
  text: string,
): Args<A> | null {
  const [format, named, ...args] = text.split(":");
  if (format !== FORMAT || named !== action) return null;
  return (ACTIONS[action].safeParse(args).data as Args<A> | undefined) ?? null;
}
