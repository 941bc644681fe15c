import type { Computer } from "./computer.ts";
import type { Lesson } from "./lessons.ts";
import type { Lobby } from "./options.ts";
import type { OrderForm } from "./orders.ts";
import type { Pictures } from "./picture.ts";
import type { Premoves } from "./premove.ts";
import type { PromiseTypes, Trades } from "./promises.ts";
import type { Recap } from "./recap.ts";
import type { GameEvent, Rules } from "./rules.ts";
import type { Wording } from "./wording.ts";

/**
 * All that a game supplies. The host handles every game as a plain `Game`, passing its states,
 * views, moves and events back to it without looking inside.
 */
export interface Game<
  State = unknown,
  View = unknown,
  Move = unknown,
  Event extends GameEvent = GameEvent,
> {
  /** What people type after `game:`, and what is stored. */
  readonly id: string;
  readonly name: string;
  readonly colour: number;
  readonly lobby: Lobby;
  readonly rules: Rules<State, View, Move, Event>;
  readonly wording: Wording<View, Event>;
  readonly pictures?: Pictures<View>;
  readonly computer: Computer<View, Move, Event>;
  readonly orders?: readonly OrderForm<View, Move>[];
  readonly premoves?: Premoves<View, Move>;
  readonly promises?: PromiseTypes<View, Move, Event>;
  readonly trades?: Trades<View, Move, Event>;
  readonly recap?: Recap<View, Event>;
  /** For `/tutorial`. The first teaches enough to play. */
  readonly lessons?: readonly Lesson<State, Move, Event>[];
}
