import { chunks, MOST_OPTIONS } from "../../../discord/render/screen.ts";
import type { StepArgs } from "../../../discord/routing/custom-id.ts";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import {
  checkAmount,
  follow,
  joinSeveral,
  type Picks,
  type Step,
  splitSeveral,
} from "../../../engine/steps.ts";

/** Where somebody is in the steps. */
export interface Cursor<T> {
  readonly picks: Picks;
  readonly step: Step<T>;
  readonly page: number;
  /** What is ticked so far, in a choice of several that runs to more than one menu. */
  readonly ticked: readonly string[];
  /** How they came: by looking, by a choice that may finish things, or by confirming. */
  readonly intent: "look" | "choose" | "confirm";
}

/** At a step that is known already, with nothing ticked. */
export function cursorOn<T>(
  step: Step<T>,
  picks: Picks,
  intent: Cursor<T>["intent"],
): Cursor<T> {
  return { picks, step, page: 0, ticked: [], intent };
}

export function cursorAt<T>(
  first: Step<T>,
  picks: Picks,
  intent: Cursor<T>["intent"],
  page: number = 0,
): Result<Cursor<T>> {
  const reached = follow(first, picks);
  if (!reached.ok) return reached;
  const step = reached.value;
  const ticked = step.kind === "several" ? (step.initial ?? []) : [];
  return ok({ picks, step, page, ticked, intent });
}

function afterTyping<T>(
  first: Step<T>,
  picks: Picks,
  typed: string,
): Result<Cursor<T>> {
  const step = follow(first, picks);
  if (!step.ok) return step;
  if (step.value.kind !== "amount") return refuse("No amount is wanted here.");
  const read = step.value.read(typed);
  const amount = read.ok ? checkAmount(step.value, read.value) : read;
  return amount.ok
    ? cursorAt(first, [...picks, String(amount.value)], "choose")
    : amount;
}

/** Here the last pick is not yet an answer, but what has been ticked on all the pages. */
function afterTicking<T>(
  first: Step<T>,
  [, , input, page]: StepArgs,
  picks: Picks,
  values: readonly string[],
): Result<Cursor<T>> {
  const cursor = cursorAt(first, picks.slice(0, -1), "look", page);
  if (!cursor.ok || cursor.value.step.kind !== "several") return cursor;
  const all = cursor.value.step.items.map(({ value }) => value);
  const onPage =
    input === "part" ? (chunks(all, MOST_OPTIONS)[page] ?? []) : [];
  const before = splitSeveral(picks.at(-1) ?? "");
  const ticked = all.filter((value) =>
    (onPage.includes(value) ? values : before).includes(value),
  );
  return ok({ ...cursor.value, ticked });
}

/** Where a control leads from its unpacked picks. `values` were chosen in a menu, or typed in a modal. */
export function cursorAfter<T>(
  first: Step<T>,
  args: StepArgs,
  picks: Picks,
  values: readonly string[],
): Result<Cursor<T>> {
  const [, , input, page] = args;
  switch (input) {
    case "go":
      return cursorAt(first, picks, "choose");
    case "ok":
      return cursorAt(first, picks, "confirm");
    case "see":
    case "ask":
      return cursorAt(first, picks, "look", page);
    case "one":
    case "all":
      return cursorAt(first, [...picks, joinSeveral(values)], "choose");
    case "part":
    case "turn":
      return afterTicking(first, args, picks, values);
    case "typed":
      return afterTyping(first, picks, values[0] ?? "");
  }
}

/** Whether to do the thing now, rather than show it for confirmation. */
export function isConfirmed<T>({ step, intent }: Cursor<T>): boolean {
  return (
    step.kind === "finished" &&
    (intent === "confirm" || (intent === "choose" && !step.confirm))
  );
}

export const AMOUNT_MODAL = {
  title: "Name your figure",
  label: "Amount",
  maxLength: 40,
};
