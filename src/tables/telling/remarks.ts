import { randomInt } from "node:crypto";
import { quickRandom } from "../../engine/random.ts";
import type { GameEvent } from "../../engine/rules.ts";
import { nameOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";

/** At most one line of table talk about a move. A seat that is minded for somebody says nothing. */
export function remarkOn(
  change: Change,
  publicEvents: readonly GameEvent[],
): void {
  const { table, game } = change;
  const random = quickRandom(randomInt(2 ** 32));
  const [line] = table.players.flatMap(({ userId }, seat) =>
    (userId === null ? publicEvents : []).flatMap((event) => {
      const remark = game.computer.remark?.(event, seat, random);
      return remark ? `💬 ${nameOf(seat)}: “${remark}”` : [];
    }),
  );
  if (line) change.tell(line);
}
