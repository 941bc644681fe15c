import { quickRandom } from "../../../engine/random.ts";
import { BOXES, ofKind } from "../content/box.ts";
import { byKind, type CardId, type Kind } from "../content/cards.ts";
import { setup } from "../rules/setup.ts";
import type { Owner, State } from "../state.ts";

/** Lessons keep to this box, so that no other can change them. */
export const BOX = BOXES.builtIn(2);

export interface Layout extends Partial<Omit<State, "owners" | "piles">> {
  /** The first few seats. The rest are as they started. */
  readonly owners?: readonly Partial<Owner>[];
  readonly seats?: number;
  /** The top of the piles. */
  readonly top?: readonly CardId[];
  /** Piles that hold nothing but their `top`. */
  readonly bare?: readonly Kind[];
}

/** Three seats with the first to roll, unless told otherwise. */
export function layOut({
  owners = [],
  seats = 3,
  top = [],
  bare = [],
  ...table
}: Layout): State {
  const box = table.box ?? BOXES.builtIn(table.edition ?? BOX.edition);
  const { state } = setup(box, {}, seats, quickRandom(1));
  const seated = state.owners.map((owner, seat) => ({
    ...owner,
    ...owners[seat],
  }));
  const out = new Set([
    ...top,
    ...(table.bin ?? []),
    ...(table.phase && "cards" in table.phase ? table.phase.cards : []),
    ...seated.flatMap(({ loose, teams }) => [
      ...loose,
      ...teams.flatMap(({ cards }) => cards),
    ]),
  ]);
  const piles = byKind((kind) => [
    ...ofKind(BOX, top, kind),
    ...(bare.includes(kind)
      ? []
      : state.piles[kind].filter((id) => !out.has(id))),
  ]);
  return { ...state, first: 0, mover: 0, ...table, owners: seated, piles };
}
