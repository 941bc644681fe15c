// Fits the weights by which `hard` judges a position, and writes them into their source file.

import { readFileSync, writeFileSync } from "node:fs";
import { pickOne, quickRandom, shuffled } from "../../src/engine/random.ts";
import {
  bestMove,
  type Idea,
  misjudged,
} from "../../src/games/guillotines/computer/idea.ts";
import { advance } from "../../src/games/guillotines/computer/playout.ts";
import {
  REVOLUTION,
  VICTORY,
} from "../../src/games/guillotines/computer/weights.ts";
import {
  type PossibleEnding,
  possibleEndings,
} from "../../src/games/guillotines/computer/win-chance.ts";
import { BOX } from "../../src/games/guillotines/lessons/position.ts";
import { setup } from "../../src/games/guillotines/rules/setup.ts";
import { winnerOf } from "../../src/games/guillotines/rules/victory.ts";

const WEIGHTS_FILE = "src/games/guillotines/computer/weights.ts";
const GAMES = Number(process.argv[2] ?? 6000);
const EPOCHS = 12;
/** TD(λ): each position learns from the ending, and less noisily from the positions that follow. */
const LAMBDA = 0.8;
/** One move in so many is an `easy` one, to show positions that `normal` alone never reaches. */
const WANDER = 8;

const NAMES = [...Object.keys(VICTORY), ...Object.keys(REVOLUTION)];
const COLUMNS = 3;
const random = quickRandom(7_000_001);
const weights = new Float64Array(NAMES.length * COLUMNS);

/** A position's endings, as runs of (weight number, trait value), each run closed by a -1. */
type Packed = Float32Array;

interface Example {
  readonly positions: readonly Packed[];
  readonly endings: number;
  readonly ending: number;
}

function pack(endings: readonly PossibleEnding[]): Packed {
  const packed: number[] = [];
  for (const { by, column, traits } of endings) {
    let row = by === "victory" ? 0 : NAMES.indexOf("always");
    for (const value of Object.values(traits)) {
      if (value !== 0) packed.push(row * COLUMNS + column, value);
      row++;
    }
    packed.push(-1, 0);
  }
  return Float32Array.from(packed);
}

function playExample(): Example {
  const level = pickOne([2, 3, 4, 4, 4, 4], random);
  const seats = pickOne([2, 3, 4, 4, 4, 4, 5], random);
  const choose = (ideas: readonly Idea[]) =>
    bestMove(random.below(WANDER) === 0 ? misjudged(ideas, random) : ideas);
  let { state } = setup(BOX, { level }, Array(seats).fill(null), random);
  const positions: Packed[] = [];
  let endings: PossibleEnding[] = [];
  while (state.phase.kind !== "over") {
    if (state.turn.number > positions.length) {
      endings = possibleEndings(state);
      positions.push(pack(endings));
    }
    state = advance(state, random, choose);
  }
  const { ending } = state.phase;
  const by = ending.kind === "victory" ? "victory" : "revolution";
  return {
    positions,
    endings: endings.length,
    ending: endings.findIndex(
      (possible) => possible.by === by && possible.winner === winnerOf(ending),
    ),
  };
}

function predict(packed: Packed): number[] {
  const odds: number[] = [];
  let score = 0;
  for (let at = 0; at < packed.length; at += 2) {
    const index = packed[at] as number;
    if (index >= 0)
      score += (weights[index] as number) * (packed[at + 1] as number);
    else {
      odds.push(Math.exp(score));
      score = 0;
    }
  }
  const all = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / all);
}

/** Adds the game's gradient of cross-entropy to `slope`, and gives its loss against the ending. */
function study(
  { positions, endings, ending }: Example,
  slope: Float64Array,
): number {
  let target = Array.from({ length: endings }, (_, possible) =>
    Number(possible === ending),
  );
  let loss = 0;
  for (const packed of positions.toReversed()) {
    const predicted = predict(packed);
    loss -= Math.log(predicted[ending] as number);
    for (let at = 0, possible = 0; at < packed.length; at += 2) {
      const index = packed[at] as number;
      if (index < 0) possible++;
      else
        slope[index] =
          (slope[index] as number) +
          ((predicted[possible] as number) - (target[possible] as number)) *
            (packed[at + 1] as number);
    }
    target = target.map(
      (each, possible) =>
        LAMBDA * each + (1 - LAMBDA) * (predicted[possible] as number),
    );
  }
  return loss;
}

/** RMSProp, a game at a time, at a rate that falls to nothing. */
function fit(examples: readonly Example[]): void {
  const scale = new Float64Array(weights.length).fill(1);
  const positions = examples.reduce(
    (sum, each) => sum + each.positions.length,
    0,
  );
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = 0.01 * (1 - epoch / EPOCHS) ** 2;
    let loss = 0;
    for (const example of shuffled(examples, random)) {
      const slope = new Float64Array(weights.length);
      loss += study(example, slope);
      slope.forEach((each, index) => {
        scale[index] = 0.999 * (scale[index] as number) + 0.001 * each ** 2;
        weights[index] =
          (weights[index] as number) -
          (rate * each) / Math.sqrt((scale[index] as number) + 0.01);
      });
    }
    console.log(
      `Epoch ${epoch + 1}: log loss ${(loss / positions).toFixed(4)}`,
    );
  }
}

fit(Array.from({ length: GAMES }, playExample));

const rewritten = readFileSync(WEIGHTS_FILE, "utf8").replace(
  /(\w+): \[.*\]/g,
  (_, name: string) => {
    const first = NAMES.indexOf(name) * COLUMNS;
    const row = Array.from(weights.subarray(first, first + COLUMNS), (weight) =>
      Number(weight.toFixed(3)),
    );
    return `${name}: [${row.join(", ")}]`;
  },
);
writeFileSync(WEIGHTS_FILE, rewritten);
