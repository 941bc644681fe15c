import type { Seat } from "../../engine/seat.ts";
import type { Choice, Step } from "../../engine/steps.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import { everyWalk } from "../../engine/walk.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";

/** An offer before it is made. */
export interface Proposition {
  readonly to: Seat | null;
  readonly gives: string | null;
  readonly wants: string | null;
  readonly secret: boolean;
}

/** Carries on from wherever `step` finishes. */
function andThen<A, B>(step: Step<A>, next: (result: A) => Step<B>): Step<B> {
  switch (step.kind) {
    case "finished":
      return next(step.result);
    case "one":
      return {
        ...step,
        choices: step.choices.map((choice) => ({
          ...choice,
          next: () => andThen(choice.next(), next),
        })),
      };
    case "several":
      return {
        ...step,
        next: (values: readonly string[]) => andThen(step.next(values), next),
      };
    case "amount":
      return {
        ...step,
        next: (amount: number) => andThen(step.next(amount), next),
      };
  }
}

function pruned(
  step: Step<string>,
  keeps: (code: string) => boolean,
): Step<string> | null {
  if (step.kind === "finished") return keeps(step.result) ? step : null;
  if (step.kind !== "one") return null;
  const choices = step.choices.flatMap((choice) => {
    const next = pruned(choice.next(), keeps);
    return next ? { ...choice, next: () => next } : [];
  });
  return choices.length > 0 ? { ...step, choices } : null;
}

/** What is asked of the whole table must be something that any one of them could promise. */
function commonTerms([first, ...others]: readonly (
  | Step<string>
  | null
  | undefined
)[]): Step<string> | null {
  const codes = others.map((terms) =>
    [...(terms ? everyWalk(terms) : [])].map(({ end }) => end.result),
  );
  return first
    ? pruned(first, (code) => codes.every((theirs) => theirs.includes(code)))
    : null;
}

/** The game's menu of terms with one more way out, or nothing to ask if it has no terms. */
function termOrNone(
  terms: Step<string> | null | undefined,
  prompt: Text,
  none: Text,
  next: (code: string | null) => Step<Proposition>,
): Step<Proposition> {
  if (!terms) return next(null);
  const judged = andThen(terms, next);
  const choices: readonly Choice<Proposition>[] =
    judged.kind === "one"
      ? judged.choices
      : [{ value: "_term", label: "A promise", next: () => judged }];
  const skip = {
    value: "_none",
    label: none,
    group: { id: "_none", label: none },
    next: () => next(null),
  };
  return { kind: "one", prompt, choices: [...choices, skip] };
}

function secrecyStep(draft: Omit<Proposition, "secret">): Step<Proposition> {
  const finished = (secret: boolean): Step<Proposition> => ({
    kind: "finished",
    result: { ...draft, secret },
    label: secret ? "A secret offer" : "An open offer",
    confirm: true,
  });
  if (draft.to === null) return finished(false);
  return {
    kind: "one",
    prompt: "Who hears of it? A secret deal comes out when the game ends.",
    choices: [
      {
        value: "open",
        label: "The whole table",
        emoji: "📣",
        next: () => finished(false),
      },
      {
        value: "secret",
        label: "Just the two of us",
        emoji: "🤫",
        next: () => finished(true),
      },
    ],
  };
}

export function pledgeSteps(
  loaded: LoadedTable,
  from: Seat,
): Step<Proposition> {
  const view = viewOf(loaded, null);
  const { terms } = loaded.game;
  const rivals = [...loaded.table.players.keys()].filter(
    (seat) => seat !== from,
  );
  const termsWith = (to: Seat | null): Step<Proposition> =>
    termOrNone(
      terms?.steps(view, from, to),
      "What will you do?",
      "Nothing, or just a note",
      (gives) =>
        termOrNone(
          to === null
            ? commonTerms(rivals.map((seat) => terms?.steps(view, seat, from)))
            : terms?.steps(view, to, from),
          "What do you want in return?",
          "Nothing in return",
          (wants) => secrecyStep({ to, gives, wants }),
        ),
    );
  return {
    kind: "one",
    prompt: "Who is your offer for?",
    choices: [
      ...rivals.map((seat) => ({
        value: String(seat),
        label: nameOf(seat),
        next: () => termsWith(seat),
      })),
      { value: "table", label: "The whole table", next: () => termsWith(null) },
    ],
  };
}
