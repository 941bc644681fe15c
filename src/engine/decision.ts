import type { Seat } from "./seat.ts";
import type { Text } from "./text.ts";

interface Question {
  /**
   * Names the question among this seat's open ones. While it stays the same, buttons already
   * posted for it keep working; change it whenever their picks would mean something else.
   */
  readonly key: string;
  /** A few words, fit for a button: "Your turn", "Answer the offer". */
  readonly title: Text;
}

/** The table waits for this. A seat has at most one, and that it has one is public. */
export interface AwaitedDecision extends Question {
  readonly urgency: "awaited";
  /**
   * Decisions that one person makes in one go share a group, such as all those of one turn.
   * A new group is announced with a ping, and a time-out plays the whole group out.
   */
  readonly decisionGroup: string;
  /**
   * How long it may take. `full`: the table's clock. `talks`: the same, but five times that in a
   * live game. `half`: half of `talks`. `brief`: ten minutes at most. Letting `half` or `brief`
   * run out is no missed turn. The default is `full`.
   */
  readonly clock?: "full" | "talks" | "half" | "brief";
  /** The order form that can answer it. */
  readonly order?: string;
  /** The occasion that it belongs to, where promises can be about it. See `PromiseType.occasion`. */
  readonly occasion?: string;
}

/** A choice in the first step of an offered decision. */
export interface Answer {
  readonly pick: string;
  readonly label: string;
  /** Who is pinged once a person has answered this way, and with what public sentence. */
  readonly tell?: { readonly seat: Seat; readonly text: Text };
}

/** Somebody has put this to the seat, who is told once. Nobody waits for the answer. */
export interface OfferedDecision extends Question {
  readonly urgency: "offered";
  /** What is on offer, in a public sentence. */
  readonly notice: Text;
  /** The buttons under the notice. */
  readonly answers: readonly Answer[];
}

/** Something the seat may do unprompted. Nobody waits for it. */
export interface OptionalDecision extends Question {
  readonly urgency: "optional";
  /** Left out of an empty search, where it would only be noise. */
  readonly onlyWhenSought?: boolean;
  /** It holds up this occasion for talks. Its button is a main one or, if `onlyWhenSought`, under More…. */
  readonly holds?: string;
}

export type Decision = AwaitedDecision | OfferedDecision | OptionalDecision;

export function awaitedAmong(
  decisions: readonly Decision[],
): AwaitedDecision | undefined {
  return decisions.find((decision) => decision.urgency === "awaited");
}
