import { z } from "zod";
import { boxesOf } from "../../src/engine/box.ts";
import type { Decision } from "../../src/engine/decision.ts";
import type { Game } from "../../src/engine/game.ts";
import { ok, refuse } from "../../src/engine/result.ts";
import type { Position } from "../../src/engine/rules.ts";
import type { Choice, Step } from "../../src/engine/steps.ts";
import { nameOf } from "../../src/engine/text.ts";

// A game that exists to try the host: a sealed amount, a multiple choice and an out-of-turn move.
// Everybody seals a bid, and the highest takes lots. Anybody may heckle at any time.

const stateSchema = z.object({
  round: z.number(),
  rounds: z.number(),
  lots: z.number(),
  bids: z.array(z.number().nullable()),
  taker: z.number().nullable(),
  taken: z.array(z.array(z.string())),
  heckles: z.number(),
});
const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("bid"), amount: z.number() }),
  z.object({ type: z.literal("take"), lots: z.array(z.string()) }),
  z.object({ type: z.literal("heckle") }),
]);
const eventSchema = z.object({
  text: z.string(),
  only: z.array(z.number()).optional(),
});

type State = z.infer<typeof stateSchema>;
type Move = z.infer<typeof moveSchema>;
type Event = z.infer<typeof eventSchema>;
type View = Omit<State, "bids"> & {
  seat: number | null;
  sealed: boolean[];
  bid: number | null;
};

const finished = (
  result: Move,
  label: string,
  confirm = false,
): Step<Move> => ({ kind: "finished", result, label, confirm });
const take = (lots: readonly string[]) =>
  finished(
    { type: "take", lots: [...lots] },
    `Take ${lots.join(", ") || "nothing"}`,
  );
const isOver = ({ round, rounds }: { round: number; rounds: number }) =>
  round > rounds;

function takingStep(view: View): Step<Move> {
  const items = Array.from({ length: view.lots }, (_, index) => ({
    value: `lot${index + 1}`,
    label: `lot${index + 1}`,
  }));
  const bundle: Choice<Move> = {
    value: "bundle",
    label: "A bundle",
    group: { id: "bundle", label: "A bundle" },
    next: () => ({
      kind: "several",
      prompt: "Which lots?",
      items,
      min: 0,
      max: items.length,
      next: take,
    }),
  };
  const group = { id: "single", label: "One lot" };
  const singles = items.map((item) => ({
    ...item,
    group,
    next: () =>
      finished({ type: "take", lots: [item.value] }, `Pick out ${item.label}`),
  }));
  return {
    kind: "one",
    prompt: "Help yourself.",
    choices: [bundle, ...singles],
  };
}

const biddingStep: Step<Move> = {
  kind: "amount",
  prompt: "Seal a bid.",
  min: 5,
  max: 1000,
  increment: 5,
  suggestions: [5, 50],
  read: (typed) =>
    /^\s*\d+\s*p?\s*$/.test(typed)
      ? ok(Number.parseInt(typed, 10))
      : refuse("Bids are in pence."),
  write: (amount) => `${amount}p`,
  next: (amount) => finished({ type: "bid", amount }, `Bid ${amount}p`, true),
};

function decisions(view: View): Decision[] {
  const { seat, round, taker } = view;
  if (seat === null || isOver(view)) return [];
  const heckle: Decision = {
    urgency: "optional",
    key: "heckle",
    title: "Heckle",
    onlyWhenSought: true,
  };
  const ask = (key: string, title: string): Decision => ({
    urgency: "awaited",
    key: `${key}${round}`,
    decisionGroup: `${key}${round}`,
    title,
  });
  if (taker !== null)
    return taker === seat ? [ask("take", "Take your lots"), heckle] : [heckle];
  return [
    view.bid === null
      ? ask("bid", "Bid")
      : { urgency: "optional", key: `rebid${round}`, title: "Change your bid" },
    heckle,
  ];
}

const apply: Game<State, View, Move, Event>["rules"]["apply"] = (
  state,
  seat,
  move,
) => {
  const who = nameOf(seat);
  if (move.type === "heckle") {
    return ok({
      state: { ...state, heckles: state.heckles + 1 },
      events: [{ text: `${who} heckles.` }],
      undoable: true,
    });
  }
  if (move.type === "take") {
    if (state.taker !== seat) return refuse("The lots are not yours.");
    const next = {
      round: state.round + 1,
      taker: null,
      bids: state.bids.map(() => null),
      taken: state.taken.with(seat, move.lots),
    };
    return ok({
      state: { ...state, ...next },
      events: [{ text: `${who} takes ${move.lots.length}.` }],
      undoable: true,
    });
  }
  if (state.taker !== null) return refuse("The bids are open.");
  const bids = state.bids.with(seat, move.amount);
  const events: Event[] = [{ text: `Secretly ${move.amount}p.`, only: [seat] }];
  if (state.bids[seat] === null) events.push({ text: `${who} seals a bid.` });
  if (bids.includes(null))
    return ok({ state: { ...state, bids }, events, undoable: true });
  const taker = bids.indexOf(Math.max(...bids.map(Number)));
  events.push({ text: `The bids were ${bids.join(" and ")}.` });
  return ok({ state: { ...state, bids, taker }, events, undoable: false });
};

const fallback = (view: View): Move =>
  view.taker === null ? { type: "bid", amount: 5 } : { type: "take", lots: [] };
const values = (...numbers: number[]) =>
  numbers.map((value) => ({ value, label: String(value) }));

const BOXES = boxesOf(z.object({}), [{}], () => ({}));

export const jumbleSale: Game<State, View, Move, Event> = {
  id: "jumble",
  name: "Jumble Sale",
  colour: 0,
  box: BOXES.latest,
  boxes: BOXES,
  lobby: {
    minSeats: 2,
    maxSeats: 4,
    likelyHours: () => [1, 2],
    options: [
      {
        name: "lots",
        description: "Lots on sale",
        default: 3,
        values: values(0, 3, 25, 26, 60, 130),
      },
      {
        name: "sales",
        description: "Rounds",
        default: 50,
        values: values(1, 4, 50),
      },
    ],
    notes: () => ({ lines: [] }),
  },
  rules: {
    format: 1,
    revision: 1,

    stateSchema,
    moveSchema,
    eventSchema,
    setup: ({ lots, sales }, seats) => ({
      state: {
        round: 1,
        rounds: Number(sales),
        lots: Number(lots),
        bids: seats.map(() => null),
        taker: null,
        taken: seats.map(() => []),
        heckles: 0,
      },
      events: [],
    }),
    view: ({ round, rounds, lots, bids, taker, taken, heckles }, seat) => ({
      ...{ round, rounds, lots, taker, taken, heckles, seat },
      sealed: bids.map((bid) => bid !== null),
      bid: seat === null ? null : (bids[seat] ?? null),
    }),
    decisions,
    steps(view, { key }) {
      if (key !== "heckle")
        return key.startsWith("take") ? takingStep(view) : biddingStep;
      return finished({ type: "heckle" }, "Heckle");
    },
    apply,
    fallback,

    turns: (view) => view.round,
    standings: (view) => Array.from({ length: view.seats }, () => 1),
    outcome: (view) =>
      isOver(view)
        ? {
            winners: [0],
            places: view.sealed.map((_, seat) => seat + 1),
            tallies: {},
          }
        : null,
  },
  wording: {
    tableNames: [["Jumble"], ["Stall", "Fete"]],
    table: ({ round, heckles, taken }) => ({
      title: `Round ${round}`,
      lines: [`Heckles: ${heckles}`],
      sections: taken.map((lots, seat) => ({
        title: nameOf(seat),
        lines: lots,
      })),
    }),
    hand: ({ bid }) => ({
      title: "Your purse",
      lines: [bid === null ? "No bid" : `Your bid: ${bid}p`],
      sections: [],
    }),
    tableCaption: ({ round }) => ({ title: `Round ${round}`, lines: [] }),
    handCaption: () => [],
    ask: ({ taker }) => (taker === null ? "your bid" : "take your lots"),
    details: () => [],
    narrate: ({ text }) => text,
    // No headline claims a move, so its label says what was done.
    headline: ({ text }) => ({ text }),
    hints: () => [],
    tallies: {},
    topics: [{ id: "how", title: "How to play", lines: ["Bid, then take."] }],
    shortcuts: [],
  },
  computer: {
    remark: ({ text }) => (text.endsWith("heckles.") ? "Order, order!" : null),
    choose: (view, { urgency }) =>
      urgency === "awaited" ? fallback(view) : null,
  },
};

// The same game in format 2, which gives every state, move and event a field that format 1 lacks.
const stall = { stall: z.literal("main") };
const atStall = <T extends object>(stored: T) => ({ ...stored, stall: "main" });
const position = <P extends Position<State, Event>>(made: P): P => ({
  ...made,
  state: atStall(made.state),
  events: made.events.map(atStall),
});

function stepsAtStall(step: Step<Move>): Step<Move> {
  if (step.kind === "finished")
    return { ...step, result: atStall(step.result) };
  const onward = <T extends { next(given: never): Step<Move> }>(
    from: T,
  ): T => ({
    ...from,
    next: (given: never) => stepsAtStall(from.next(given)),
  });
  return step.kind === "one"
    ? { ...step, choices: step.choices.map(onward) }
    : onward(step);
}

export const reshapedSale: Game<State, View, Move, Event> = {
  ...jumbleSale,
  rules: {
    ...jumbleSale.rules,
    format: 2,
    stateSchema: stateSchema.extend(stall),
    moveSchema: moveSchema.and(z.object(stall)),
    eventSchema: eventSchema.extend(stall),
    upgrade: (_kind, stored) => atStall(stored as object),
    setup: (...given) => position(jumbleSale.rules.setup(...given)),
    steps: (...given) => stepsAtStall(jumbleSale.rules.steps(...given)),
    apply(...given) {
      const applied = apply(...given);
      return applied.ok ? ok(position(applied.value)) : applied;
    },
    fallback: (view) => atStall(fallback(view)),
  },
};
