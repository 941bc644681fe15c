import type { Order, OrderForm } from "../../../engine/orders.ts";
import { choice, finished, oneOf, type Step } from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";

export type Form = OrderForm<View, Move>;
export type Instruction = Order<View, Move>;

interface Rank<T> {
  readonly value: string;
  readonly name: string;
  readonly item: T;
}

interface Ranking<T> {
  readonly verb: string;
  readonly prompts: { readonly first: Text; readonly next: Text };
  readonly longest: number;
  readonly ranks: readonly Rank<T>[];
  /** The move for a ranked item, if it can be made and is worth making. */
  attempt(view: View, item: T): Move | null;
  /** Every list ends in one of these, which is always legal. */
  readonly lastResorts: readonly Rank<(view: View) => Move>[];
}

export function rankingStep<T>(
  ranking: Ranking<T>,
  ranked: readonly Rank<T>[] = [],
): Step<Instruction> {
  const open =
    ranked.length < ranking.longest
      ? ranking.ranks.filter((rank) => !ranked.includes(rank))
      : [];
  const more = open.map((rank) =>
    choice(rank.value, rank.name, () =>
      rankingStep(ranking, [...ranked, rank]),
    ),
  );
  const ends = ranking.lastResorts.map((last) => {
    const answer = (view: View): Move =>
      ranked
        .map(({ item }) => ranking.attempt(view, item))
        .find((move) => move !== null) ?? last.item(view);
    const label = `${ranking.verb} ${[...ranked, last].map(({ name }) => name).join(", else ")}`;
    return choice(last.value, `${ranking.verb} ${last.name}`, () =>
      finished({ follow: answer }, label),
    );
  });
  return oneOf(
    ranked.length === 0 ? ranking.prompts.first : ranking.prompts.next,
    [...more, ...ends],
  );
}
