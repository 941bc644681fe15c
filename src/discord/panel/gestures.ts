import { ok, type Result, refuse } from "../../engine/result.ts";
import {
  checkAmount,
  follow,
  joinSeveral,
  type Picks,
  type Step,
  splitSeveral,
} from "../../engine/steps.ts";
import type { Args, Gesture } from "../custom-id.ts";
import {
  chunks,
  MOST_OPTIONS,
  type Modal,
  modal,
} from "../render/components.ts";

/** Where somebody is in the steps. */
export interface Place<T> {
  readonly picks: Picks;
  readonly step: Step<T>;
  readonly page: number;
  /** What is ticked so far, in a choice of several that runs to more than one menu. */
  readonly ticked: readonly string[];
  /** How they came: by looking, by a choice that may finish things, or by confirming. */
  readonly intent: "look" | "choose" | "confirm";
}

export interface Input {
  readonly gesture: Gesture;
  readonly page: number;
  readonly picks: Picks;
  /** What was chosen in a menu, or typed in a modal. */
  readonly values: readonly string[];
}

export function placeAt<T>(
  first: Step<T>,
  picks: Picks,
  intent: Place<T>["intent"],
  page: number = 0,
): Result<Place<T>> {
  const step = follow(first, picks);
  return step.ok
    ? ok({ picks, step: step.value, page, ticked: [], intent })
    : step;
}

function afterTyping<T>(
  first: Step<T>,
  { picks, values }: Input,
): Result<Place<T>> {
  const step = follow(first, picks);
  if (!step.ok) return step;
  if (step.value.kind !== "amount") return refuse("No amount is wanted here.");
  const read = step.value.read(values[0] ?? "");
  const amount = read.ok ? checkAmount(step.value, read.value) : read;
  return amount.ok
    ? placeAt(first, [...picks, String(amount.value)], "choose")
    : amount;
}

/** Here the last pick is not yet an answer, but what has been ticked on all the pages. */
function afterTicking<T>(
  first: Step<T>,
  { gesture, page, picks, values }: Input,
): Result<Place<T>> {
  const place = placeAt(first, picks.slice(0, -1), "look", page);
  if (!place.ok || place.value.step.kind !== "several") return place;
  const all = place.value.step.items.map(({ value }) => value);
  const onPage =
    gesture === "part" ? (chunks(all, MOST_OPTIONS)[page] ?? []) : [];
  const before = splitSeveral(picks.at(-1) ?? "");
  const ticked = all.filter((value) =>
    (onPage.includes(value) ? values : before).includes(value),
  );
  return ok({ ...place.value, ticked });
}

/** Where a gesture leads. */
export function placeAfter<T>(first: Step<T>, input: Input): Result<Place<T>> {
  const { gesture, page, picks, values } = input;
  switch (gesture) {
    case "go":
      return placeAt(first, picks, "choose");
    case "ok":
      return placeAt(first, picks, "confirm");
    case "see":
    case "ask":
      return placeAt(first, picks, "look", page);
    case "one":
    case "all":
      return placeAt(first, [...picks, joinSeveral(values)], "choose");
    case "part":
    case "turn":
      return afterTicking(first, input);
    case "typed":
      return afterTyping(first, input);
  }
}

/** Whether to do the thing now, rather than show it for confirmation. */
export function isSettled<T>({ step, intent }: Place<T>): boolean {
  return (
    step.kind === "finished" &&
    (intent === "confirm" || (intent === "choose" && !step.confirm))
  );
}

export function amountModal(
  [tableId, subject, gesture, page, picks]: Args<"move">,
  link: (...args: Args<"move">) => string,
): Modal | null {
  return gesture === "ask"
    ? modal(
        "Name your figure",
        "Amount",
        link(tableId, subject, "typed", page, picks),
        40,
      )
    : null;
}
