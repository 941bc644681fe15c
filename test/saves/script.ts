import { awaitedAmong, type Decision } from "../../src/engine/decision.ts";
import type { Game } from "../../src/engine/game.ts";
import { pickOne, quickRandom, type Random } from "../../src/engine/random.ts";
import type { Picks } from "../../src/engine/steps.ts";
import { randomWalk } from "../../src/engine/walk.ts";
import { brisk } from "../harness/brisk.ts";

const MOST_MOVES = 5000;
/** Players who never stop accusing or trading can keep a game from ending. */
const RESTLESS_MOVES = 200;

export interface Cue {
  /** The kinds of decision that are open before it, at any seat. */
  readonly open: readonly string[];
  readonly seat: number;
  readonly key: string;
  readonly picks: Picks;
}

export interface Position {
  readonly game: Game;
  readonly seats: number;
  readonly state: unknown;
  readonly dice: Random;
}

/** In both games a key begins with what the decision is about. */
export function kindOf({ id }: Game, { key }: Pick<Decision, "key">): string {
  return `${id}-${key.match(/^[a-z]+/i)?.[0]}`;
}

/** A table plays what was chosen in advance by itself, so it needs no cue. */
function afterAdvanceChoices(position: Position): unknown {
  const { game, seats, state, dice } = position;
  for (let seat = 0; seat < seats; seat++) {
    const view = game.rules.view(state, seat);
    const decision = awaitedAmong(game.rules.decisions(view));
    const move = decision && game.rules.chosenInAdvance?.(view, decision);
    const applied = move && game.rules.apply(state, seat, move, dice);
    if (applied?.ok)
      return afterAdvanceChoices({ ...position, state: applied.value.state });
  }
  return state;
}

/** Random moves from a position, to the end of the game or the `most`. The first is awaited. */
export function scriptFrom(
  position: Position,
  seed: number,
  most = Infinity,
): Cue[] {
  const { game, seats, dice } = position;
  const { rules } = game;
  const random = quickRandom(seed);
  const cues: Cue[] = [];
  let { state } = position;
  while (cues.length < most && !rules.outcome(rules.view(state, null))) {
    if (cues.length > MOST_MOVES) throw new Error("The game does not end");
    const open = Array.from({ length: seats }, (_, seat) => {
      const view = rules.view(state, seat);
      return rules
        .decisions(view)
        .map((decision) => ({ seat, view, decision }));
    }).flat();
    const restless =
      cues.length > 0 && cues.length < RESTLESS_MOVES && random.below(8) === 0;
    const { seat, view, decision } = pickOne(
      open.filter(({ decision }) => restless || decision.urgency === "awaited"),
      random,
    );
    const first = rules.steps(view, decision);
    const walks = Array.from({ length: 4 }, () => randomWalk(first, random));
    const { picks, end } = brisk(walks, ({ end }) => end.label, random);
    const applied = rules.apply(state, seat, end.result, dice);
    if (!applied.ok) throw new Error(applied.reason);
    state = afterAdvanceChoices({ ...position, state: applied.value.state });
    cues.push({
      open: open.map(({ decision }) => kindOf(game, decision)),
      seat,
      key: decision.key,
      picks,
    });
  }
  return cues;
}
