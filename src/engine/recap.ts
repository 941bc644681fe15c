import type { GameEvent } from "./rules.ts";
import type { Seat } from "./seat.ts";
import { listOf, nameOf, type Text } from "./text.ts";
import type { Section } from "./wording.ts";

/** Each seat's score through a game, for a chart. */
export interface Race {
  readonly title: string;
  /** By seat, for up to six: its score at the start, and then after each step. */
  readonly series: readonly (readonly number[])[];
  /** What one step is called: "Turn". */
  readonly stepLabel: string;
  /** A score in a few characters: "£150m", "3". */
  readonly scoreLabel: (score: number) => string;
  /** By seat: what to call it when the fonts cannot spell its name. */
  readonly fallbackLabels: readonly string[];
}

export interface TurningPoint {
  readonly text: Text;
  /** One of the events that were looked back on, which tells who held each seat then. */
  readonly event: GameEvent;
}

/** What there is to say of a game once it is over. */
export interface Retrospect {
  readonly race: Race;
  /** A handful, in the order in which they happened. */
  readonly turningPoints: readonly TurningPoint[];
  /** What was hidden while the game went on. Where room is short, a section loses its last lines. */
  readonly secrets: readonly Section[];
  readonly awards: readonly Text[];
}

export interface Recap<View, Event> {
  /**
   * `view` is the spectator's last, perhaps of a game that was ended early. `events` are all that
   * still count, secret ones too.
   */
  lookBack(view: View, events: readonly Event[]): Retrospect;
}

/** Something that happened, and how much it mattered. */
export interface Moment {
  readonly text: Text;
  readonly weight: number;
}

const MOST_TURNING_POINTS = 5;

/** The moments that mattered most, still in their order. Of equals, the later matters more. */
export function weightiest<T extends Moment>(moments: readonly T[]): T[] {
  const kept = moments
    .toSorted((a, b) => a.weight - b.weight)
    .slice(-MOST_TURNING_POINTS);
  return moments.filter((moment) => kept.includes(moment));
}

export interface Award {
  readonly title: Text;
  /** By seat. */
  readonly scores: readonly number[];
  /** Whose the scores are, if not the seats'. */
  readonly names?: readonly Text[];
  /** The lowest score that earns it. */
  readonly least: number;
  citation(score: number): Text;
}

/** An award goes to the highest score. Two may share it, but not a crowd or the whole table. */
export function bestow({
  title,
  scores,
  names,
  least,
  citation,
}: Award): Text[] {
  const best = Math.max(least, ...scores);
  const seats: Seat[] = scores.flatMap((score, seat) =>
    score === best ? seat : [],
  );
  if (seats.length === 0 || seats.length > Math.min(2, scores.length - 1))
    return [];
  return [
    `**${title}:** ${listOf(seats.map((seat) => names?.[seat] ?? nameOf(seat)))}, ${citation(best)}`,
  ];
}

export function eventsOfType<
  Event extends { readonly type: string },
  Type extends Event["type"],
>(events: readonly Event[], type: Type): Extract<Event, { type: Type }>[] {
  return events.filter(
    (event): event is Extract<Event, { type: Type }> => event.type === type,
  );
}
