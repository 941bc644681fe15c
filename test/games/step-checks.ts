import { expect } from "vitest";
import type { Random } from "../../src/engine/random.ts";
import type { Step } from "../../src/engine/steps.ts";
import { plainText } from "../../src/engine/text.ts";
import { everyWalk, randomWalk } from "../../src/engine/walk.ts";
import type { Embed } from "../../src/engine/wording.ts";

const MOST_WALKS = 400;
const LONG_NAMES = Array.from({ length: 8 }, (_, seat) =>
  String(seat).repeat(32),
);

export function shown(text: string) {
  const plain = plainText(text, LONG_NAMES);
  if (/undefined|NaN|\[object|\bnull\b|\{\w+:/.test(plain))
    throw new Error(`Garbled text: ${plain}`);
  return plain;
}

export function repeated(items: readonly string[]) {
  return items.filter((item, index) => items.indexOf(item) !== index);
}

/** Up to `MOST_WALKS` walks, and a few random ones if there are more. */
export function someWalks<T>(step: Step<T>, random: Random) {
  const walks = [];
  for (const walk of everyWalk(step)) {
    if (walks.push(walk) > MOST_WALKS) break;
  }
  const extra = Array.from({ length: 5 }, () => randomWalk(step, random));
  const byPicks = new Map(
    [...walks, ...extra].map((walk) => [walk.picks.join(" "), walk]),
  );
  return [...byPicks.values()];
}

/** The steps of a tree, breadth first, up to `MOST_WALKS` of them. */
function someSteps<T>(first: Step<T>) {
  const steps = [first];
  for (const step of steps) {
    if (steps.length > MOST_WALKS * 2) break;
    if (step.kind === "one")
      steps.push(...step.choices.map((choice) => choice.next()));
    if (step.kind === "amount")
      steps.push(...step.suggestions.map((amount) => step.next(amount)));
    if (step.kind === "several")
      steps.push(
        step.next(step.items.slice(0, step.min).map(({ value }) => value)),
      );
  }
  return steps;
}

function faultsOf<T>(step: Step<T>): string[] {
  if (step.kind === "finished") {
    step.preview?.forEach(shown);
    const suggestion = [step.label, step.caveat ?? []].flat().join(" · ");
    return shown(suggestion).length > 100 ? [`too long: ${suggestion}`] : [];
  }
  const prompt = shown(step.prompt);
  if (step.kind === "amount")
    return step.min > step.max ? [`dead end: ${prompt}`] : [];
  const items = step.kind === "one" ? step.choices : step.items;
  const menus =
    step.kind === "one"
      ? step.choices.map(({ group }) => group?.id)
      : items.map(() => "");
  const labels = items.map(
    ({ label }, index) => `${menus[index]}: ${shown(label)}`,
  );
  const faults = [
    ...repeated([...items.map(({ value }) => value), ...labels]).map(
      (twin) => `repeated: ${twin}`,
    ),
    ...items
      .filter(({ value }) => !/^[\w-]+$/.test(value))
      .map(({ value }) => `unfit for a button: ${value}`),
    ...items
      .flatMap(({ label, detail = "" }) => [label, detail])
      .filter((text) => shown(text).length > 100)
      .map((text) => `too long: ${text}`),
  ];
  if (items.length < (step.kind === "one" ? 1 : step.min))
    faults.push(`dead end: ${prompt}`);
  if (menus.some((menu) => menus.filter((other) => other === menu).length > 25))
    faults.push(`over 25 in a menu: ${prompt}`);
  return faults;
}

export function expectSound<T>(first: Step<T>) {
  expect(someSteps(first).flatMap(faultsOf)).toEqual([]);
}

export function expectFits({ title, lines, sections }: Embed) {
  const bodies = sections.map((section) => shown(section.lines.join("\n")));
  expect(
    shown(
      [
        title,
        ...lines,
        ...sections.map((section) => section.title),
        ...bodies,
      ].join("\n"),
    ).length,
  ).toBeLessThan(4000);
  expect(sections.length).toBeLessThanOrEqual(18);
}
