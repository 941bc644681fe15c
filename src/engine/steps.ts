import { ok, type Result, refuse } from "./result.ts";
import type { Text } from "./text.ts";

/**
 * Moves, standing orders and promises are all built a step at a time. A step is a node of a lazy
 * tree, so nothing ever has to list every move. No branch may be a dead end.
 */
export type Step<T> = PickOne<T> | PickSeveral<T> | PickAmount<T> | Finished<T>;

/** The answers given so far, one for each step: a value, values joined by "+", or an amount. */
export type Picks = readonly string[];

/** A kind of action, such as Buy. A panel gives each its own menu, and commands can name one. */
export interface Group {
  readonly id: string;
  readonly label: Text;
  /** To save a row, groups that give the same title here share one menu. */
  readonly menu?: Text;
}

export interface Item {
  /** Short, unique in its step, and only letters, digits, "_" and "-": it travels in buttons. */
  readonly value: string;
  /** About 34 characters fit a phone's button. */
  readonly label: Text;
  /** A second line, where a menu shows the item. */
  readonly detail?: Text;
  readonly emoji?: string;
  /** Other words by which a search finds it, such as its kind. */
  readonly keywords?: Text;
}

export interface Choice<T> extends Item {
  readonly group?: Group;
  /** `primary` is the natural next thing to do; `danger` is one to think twice about. */
  readonly tone?: "primary" | "danger";
  next(): Step<T>;
}

export interface PickOne<T> {
  readonly kind: "one";
  readonly prompt: Text;
  readonly choices: readonly Choice<T>[];
  /** The picks that a search tries first, and with nothing typed the only ones. Give them where most are pointless. */
  readonly likely?: Picks;
}

export interface PickSeveral<T> {
  readonly kind: "several";
  readonly prompt: Text;
  readonly items: readonly Item[];
  readonly min: number;
  readonly max: number;
  /** The values that are ticked when it opens. */
  readonly initial?: readonly string[];
  /** As for `PickOne`. */
  readonly likely?: Picks;
  /** The values come in the order of `items`. */
  next(values: readonly string[]): Step<T>;
}

export interface PickAmount<T> {
  readonly kind: "amount";
  readonly prompt: Text;
  readonly min: number;
  readonly max: number;
  /** Every legal amount is `min` plus a multiple of this. */
  readonly increment: number;
  /** Up to four legal amounts, offered as buttons and by an empty search. */
  readonly suggestions: readonly number[];
  /** Reads an amount as people type it. The range is checked afterwards. */
  read(typed: string): Result<number>;
  write(amount: number): Text;
  next(amount: number): Step<T>;
}

export interface Finished<T> {
  readonly kind: "finished";
  readonly result: T;
  /** The whole thing in plain words, unlike any other's label. Searches match and show this. */
  readonly label: Text;
  /** What it will do, shown wherever it is put up for confirmation. */
  readonly preview?: readonly Text[];
  /** The gist of the preview, for a suggestion, which makes the move without showing one. */
  readonly caveat?: Text;
  /** Ask before doing it, even when it was reached by tapping. */
  readonly confirm?: boolean;
  /** Picks in the decision's order form that mean "always do this". */
  readonly always?: Picks;
}

export function finished<T>(
  result: T,
  label: Text,
  extras: Omit<Finished<T>, "kind" | "result" | "label"> = {},
): Finished<T> {
  return { kind: "finished", result, label, ...extras };
}

/** How a choice is shown. */
export type Look<T> = Pick<Choice<T>, "group" | "tone" | "detail" | "emoji">;

/** The most that one menu holds. */
export const MENU_SIZE = 25;

/** A group that is too long for a menu ends in "More", which leads to the rest of it. */
export function oneOf<T>(prompt: Text, choices: readonly Choice<T>[]): Step<T> {
  const rest = overflowOf(choices);
  const group = rest[0]?.group;
  if (rest.length === 0) return { kind: "one", prompt, choices };
  const more = choice(
    "more",
    `${rest.length} more…`,
    () => oneOf(prompt, rest),
    group && { group },
  );
  return {
    kind: "one",
    prompt,
    choices: [...choices.filter((each) => !rest.includes(each)), more],
  };
}

function overflowOf<T>(choices: readonly Choice<T>[]): Choice<T>[] {
  if (choices.length <= MENU_SIZE) return [];
  const ids = new Set(choices.map(({ group }) => group?.id));
  const menus = [...ids].map((id) =>
    choices.filter(({ group }) => group?.id === id),
  );
  return (
    menus.find(({ length }) => length > MENU_SIZE)?.slice(MENU_SIZE - 1) ?? []
  );
}

export function choice<T>(
  value: string,
  label: Text,
  next: () => Step<T>,
  look: Look<T> = {},
): Choice<T> {
  return { value, label, next, ...look };
}

/** A choice that ends the walk, and is labelled as its end is. */
export function lastChoice<T>(
  value: string,
  end: Finished<T>,
  look: Look<T> = {},
): Choice<T> {
  return choice(value, end.label, () => end, look);
}

/** What makes a move one to think twice about. */
export type Warning = Pick<Finished<unknown>, "preview" | "caveat" | "confirm">;

export function joinSeveral(values: readonly string[]): string {
  return values.join("+");
}

export function splitSeveral(pick: string): string[] {
  return pick === "" ? [] : pick.split("+");
}

export function checkAmount<T>(
  step: PickAmount<T>,
  amount: number,
): Result<number> {
  if (!Number.isSafeInteger(amount))
    return refuse("That is not an amount I can use.");
  const typed = step.write(amount);
  if (amount < step.min)
    return refuse(
      `${typed} is too little: the least is ${step.write(step.min)}.`,
    );
  if (amount > step.max) {
    return refuse(
      `${typed} is too much: the most you can put up is ${step.write(step.max)}.`,
    );
  }
  if ((amount - step.min) % step.increment !== 0) {
    return refuse(
      `${typed} won't do: amounts go in steps of ${step.write(step.increment)}.`,
    );
  }
  return ok(amount);
}

const NOT_ON_OFFER = "That choice is not on offer now.";

function answer<T>(step: Step<T>, pick: string): Result<Step<T>> {
  switch (step.kind) {
    case "one": {
      const choice = step.choices.find(({ value }) => value === pick);
      return choice ? ok(choice.next()) : refuse(NOT_ON_OFFER);
    }
    case "several": {
      const picked = splitSeveral(pick);
      const values = step.items
        .map(({ value }) => value)
        .filter((value) => picked.includes(value));
      const fits = values.length >= step.min && values.length <= step.max;
      return fits && values.length === picked.length
        ? ok(step.next(values))
        : refuse(NOT_ON_OFFER);
    }
    case "amount": {
      const amount = checkAmount(
        step,
        /^\d+$/.test(pick) ? Number(pick) : Number.NaN,
      );
      return amount.ok ? ok(step.next(amount.value)) : amount;
    }
    case "finished":
      return refuse(NOT_ON_OFFER);
  }
}

/** The step that `picks` lead to. Picks come from outside, so each is checked on the way. */
export function follow<T>(first: Step<T>, picks: Picks): Result<Step<T>> {
  let reached = ok(first);
  for (const pick of picks) {
    if (!reached.ok) break;
    reached = answer(reached.value, pick);
  }
  return reached;
}

/** What `picks` build, if they lead all the way to the end. */
export function finish<T>(first: Step<T>, picks: Picks): Result<Finished<T>> {
  const reached = follow(first, picks);
  if (!reached.ok) return reached;
  return reached.value.kind === "finished"
    ? ok(reached.value)
    : refuse(NOT_ON_OFFER);
}

/** The first step, cut into one for each kind of action in it. */
export function kindsOf(
  first: Step<unknown>,
): { group: Group | undefined; step: Step<unknown> }[] {
  if (first.kind !== "one") return [{ group: undefined, step: first }];
  const groups = new Map(first.choices.map(({ group }) => [group?.id, group]));
  return [...groups].map(([id, group]) => ({
    group,
    step: {
      ...first,
      choices: first.choices.filter((choice) => choice.group?.id === id),
    },
  }));
}

/** The step as a panel lays it out: `kindsOf`, but with the groups that share a menu as one. */
export function menusOf(
  step: PickOne<unknown>,
): { group: Group | undefined; step: Step<unknown> }[] {
  const choices = step.choices.map((choice) => {
    const menu = choice.group?.menu;
    return menu === undefined
      ? choice
      : { ...choice, group: { id: menu, label: menu } };
  });
  return kindsOf({ ...step, choices });
}
