import type { AnyBox, Boxes, OwnBox } from "./box.ts";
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
  /** What it is played with. Its lobby, rules, words and promises are all of this box. */
  readonly box: AnyBox;
  readonly boxes: Boxes;
  /** The same game, played with another of its `boxes`. */
  withBox(box: AnyBox): Game<State, View, Move, Event>;
  readonly lobby: Lobby;
  readonly rules: Rules<State, View, Move, Event>;
  readonly wording: Wording<View, Event>;
  readonly pictures?: Pictures<View>;
  readonly computer: Computer<View, Move, Event>;
  readonly orders?: readonly OrderForm<View, Move>[];
  readonly premoves?: Premoves<View, Move>;
  readonly promises?: PromiseTypes<View, Move, Event>;
  readonly trades?: Trades<View, Move, Event>;
  /** What `simulate` counts besides the tallies of an outcome: a label for each id, and the ids to which an event adds one. */
  readonly simulation?: {
    readonly tallies: Readonly<Record<string, string>>;
    countedAs(event: Event): readonly string[];
  };
  readonly recap?: Recap<View, Event>;
  /** For `/tutorial`. The first teaches enough to play. */
  readonly lessons?: readonly Lesson<State, Move, Event>[];
}

const editions = new WeakMap<AnyBox, Game>();

/** The game with one of its built-in boxes. It throws at an edition that there is not. */
export function inEdition(game: Game, edition: number): Game {
  const box = game.boxes.builtIn(edition);
  if (box === game.box) return game;
  const known = editions.get(box) ?? game.withBox(box);
  editions.set(box, known);
  return known;
}

/** It throws unless the box fits the game's format. */
export function withOwnBox(game: Game, own: OwnBox): Game {
  return game.withBox(game.boxes.open(own));
}
