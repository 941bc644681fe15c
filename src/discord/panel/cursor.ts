import { ok, type Result, refuse } from "../../engine/result.ts";
import {
  checkAmount,
  follow,
  joinSeveral,
  type Picks,
  type Step,
  splitSeveral,
} from "../../engine/steps.ts";
import type { Args, InputKind } from "../custom-id.ts";
import { chunks, MOST_OPTIONS, type Modal } from "../screen.ts";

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

export interface StepInput {
  readonly input: InputKind;
  readonly page: number;
  readonly picks: Picks;
  /** What was chosen in a menu, or typed in a modal. */
  readonly values: readonly string[];
}

function initiallyTicked(step: Step<unknown>): readonly string[] {
  return step.kind === "several" ? (step.initial ?? []) : [];
}

export function cursorAt<T>(
  first: Step<T>,
  picks: Picks,
  intent: Cursor<T>["intent"],
  page: number = 0,
): Result<Cursor<T>> {
  const step = follow(first, picks);
  return step.ok
    ? ok({
        picks,
        step: step.value,
        page,
        ticked: initiallyTicked(step.value),
        intent,
      })
    : step;
}

function afterTyping<T>(
  first: Step<T>,
  { picks, values }: StepInput,
): Result<Cursor<T>> {
  const step = follow(first, picks);
  if (!step.ok) return step;
  if (step.value.kind !== "amount") return refuse("No amount is wanted here.");
  const read = step.value.read(values[0] ?? "");
  const amount = read.ok ? checkAmount(step.value, read.value) : read;
  return amount.ok
    ? cursorAt(first, [...picks, String(amount.value)], "choose")
    : amount;
}

/** Here the last pick is not yet an answer, but what has been ticked on all the pages. */
function afterTicking<T>(
  first: Step<T>,
  { input, page, picks, values }: StepInput,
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

/** Where a tap or a typed amount leads. */
export function cursorAfter<T>(
  first: Step<T>,
  given: StepInput,
): Result<Cursor<T>> {
  const { input, page, picks, values } = given;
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
      return afterTicking(first, given);
    case "typed":
      return afterTyping(first, given);
  }
}

/** Whether to do the thing now, rather than show it for confirmation. */
export function isConfirmed<T>({ step, intent }: Cursor<T>): boolean {
  return (
    step.kind === "finished" &&
    (intent === "confirm" || (intent === "choose" && !step.confirm))
  );
}

export function amountModal(
  [tableId, subject, input, page, picks]: Args<"move">,
  link: (...args: Args<"move">) => string,
): Modal | null {
  return input === "ask"
    ? {
        id: link(tableId, subject, "typed", page, picks),
        title: "Name your figure",
        label: "Amount",
        maxLength: 40,
      }
    : null;
}
