import type { Motives } from "../../engine/computer.ts";
import { STRENGTHS } from "../../engine/computer.ts";
import type { Decision } from "../../engine/decision.ts";
import type { Game } from "../../engine/game.ts";
import type { Random } from "../../engine/random.ts";
import { randomWalk } from "../../engine/walk.ts";

export const PLAYER_KINDS = ["random", ...STRENGTHS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Whoever sits in a seat. Only an optional decision may be answered with `null`. */
export type Player<View, Move> = (
  view: View,
  decision: Decision,
) => Move | null;

export function playerOf<View, Move>(
  game: Pick<Game<unknown, View, Move>, "computer"> & {
    readonly rules: Pick<Game<unknown, View, Move>["rules"], "steps">;
  },
  kind: PlayerKind,
  random: Random,
  playouts?: number,
  motives: () => Motives = () => ({
    promises: [],
  }),
): Player<View, Move> {
  if (kind === "random") {
    return (view, decision) =>
      decision.urgency === "optional"
        ? null
        : randomWalk(game.rules.steps(view, decision), random).end.result;
  }
  const thinking = {
    strength: kind,
    random,
    ...(playouts === undefined ? {} : { playouts }),
  };
  return (view, decision) =>
    game.computer.choose(view, decision, { ...thinking, ...motives() });
}
