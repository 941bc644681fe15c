import {
  type Choice,
  type Item,
  joinSeveral,
  menusOf,
  type PickAmount,
  type PickOne,
  type PickSeveral,
  type Picks,
} from "../../engine/steps.ts";
import { plainText, type Text } from "../../engine/text.ts";
import type { Gesture } from "../custom-id.ts";
import {
  BUTTONS_IN_ROW,
  type Button,
  button,
  buttonRows,
  chunks,
  MOST_OPTIONS,
  MOST_ROWS,
  menu,
  type Option,
  type Row,
} from "../render/components.ts";
import type { Place } from "./gestures.ts";

export interface Linker {
  readonly names: readonly string[];
  /** The custom id for a gesture at these picks. */
  link(gesture: Gesture, page: number, picks: Picks): string;
}

export interface StepControls {
  readonly lines: readonly Text[];
  readonly rows: readonly Row[];
  /** For the last row, which a step shares with whatever else its screen offers. */
  readonly navigation: readonly Button[];
}

const STEP_ROWS = MOST_ROWS - 1;

function optionOf(
  { value, label, detail, emoji }: Item,
  { names }: Linker,
): Option {
  return {
    value,
    emoji,
    label: plainText(label, names),
    detail: detail && plainText(detail, names),
  };
}

/** Beside other kinds of action, a run of buttons would not say which kind it is: a menu does. */
function suitsButtons(
  choices: readonly Choice<unknown>[],
  alone: boolean,
): boolean {
  if (alone) return choices.length <= BUTTONS_IN_ROW;
  return (
    choices.length <= 2 && choices.every(({ detail }) => detail === undefined)
  );
}

function pickOne(
  step: PickOne<unknown>,
  { picks, page }: Place<unknown>,
  linker: Linker,
): StepControls {
  const kinds = menusOf(step);
  const asButtons: Choice<unknown>[] = [];
  const menus: Row[] = [];
  for (const { group, step: kind } of kinds) {
    const choices = kind.kind === "one" ? kind.choices : [];
    if (suitsButtons(choices, kinds.length === 1)) {
      asButtons.push(...choices);
      continue;
    }
    const parts = chunks(choices, MOST_OPTIONS);
    for (const [index, part] of parts.entries()) {
      const title = plainText(
        group?.label ?? step.prompt.replace(/\n.*/s, ""),
        linker.names,
      );
      const placeholder =
        parts.length > 1 ? `${title} (${index + 1} of ${parts.length})` : title;
      const options = part.map((choice) => optionOf(choice, linker));
      menus.push(
        menu(placeholder, linker.link("one", menus.length, picks), options),
      );
    }
  }
  const buttons = asButtons.map(({ label, value, tone, emoji }) =>
    button(
      plainText(label, linker.names),
      linker.link("go", 0, [...picks, value]),
      tone,
      emoji,
    ),
  );
  const pages = chunks([...buttonRows(buttons), ...menus], STEP_ROWS);
  const shown = page % pages.length;
  const more = button("More choices", linker.link("see", shown + 1, picks));
  const details = asButtons.flatMap(({ label, detail }) =>
    detail ? `**${label}**: ${detail}` : [],
  );
  return {
    lines: [step.prompt, ...details],
    rows: pages[shown] ?? [],
    navigation: pages.length > 1 ? [more] : [],
  };
}

function pickSeveral(
  step: PickSeveral<unknown>,
  place: Place<unknown>,
  linker: Linker,
): StepControls {
  const { picks, ticked } = place;
  const { min, max, prompt } = step;
  const pages = chunks(step.items, MOST_OPTIONS);
  const page = place.page % Math.max(1, pages.length);
  const options = (pages[page] ?? []).map((item) => ({
    ...optionOf(item, linker),
    selected: ticked.includes(item.value),
  }));
  const sofar = [...picks, joinSeveral(ticked)];
  const finish = button(
    ticked.length > 0 ? `Done: ${ticked.length} chosen` : "None",
    linker.link("go", 0, sofar),
    "primary",
  );
  const finishRows = buttonRows(
    ticked.length >= min && ticked.length <= max ? [finish] : [],
  );
  const range =
    min === max
      ? `Choose ${min}`
      : `Choose up to ${Math.min(max, step.items.length)}`;
  if (pages.length <= 1) {
    const whole =
      max > 0 && options.length > 0
        ? [
            menu(range, linker.link("all", 0, picks), options, {
              min: Math.max(1, min),
              max,
            }),
          ]
        : [];
    return { lines: [prompt], rows: [...whole, ...finishRows], navigation: [] };
  }
  const chosen = step.items
    .filter(({ value }) => ticked.includes(value))
    .map(({ label }) => label);
  return {
    lines: [
      prompt,
      ...(chosen.length > 0 ? [`Chosen: ${chosen.join(", ")}`] : []),
    ],
    rows: [
      menu(
        `${range} (page ${page + 1} of ${pages.length})`,
        linker.link("part", page, sofar),
        options,
        { min: 0, max },
      ),
      ...finishRows,
    ],
    navigation: [button("More choices", linker.link("turn", page + 1, sofar))],
  };
}

function pickAmount(
  step: PickAmount<unknown>,
  { picks }: Place<unknown>,
  linker: Linker,
): StepControls {
  const suggested = [...new Set(step.suggestions)].map((amount) =>
    button(
      plainText(step.write(amount), linker.names),
      linker.link("go", 0, [...picks, String(amount)]),
    ),
  );
  return {
    lines: [
      step.prompt,
      `From ${step.write(step.min)} to ${step.write(step.max)}.`,
    ],
    rows: buttonRows([
      ...suggested,
      button("Type an amount", linker.link("ask", 0, picks), "primary"),
    ]),
    navigation: [],
  };
}

function controlsAt(place: Place<unknown>, linker: Linker): StepControls {
  const { step, picks } = place;
  switch (step.kind) {
    case "one":
      return pickOne(step, place, linker);
    case "several":
      return pickSeveral(step, place, linker);
    case "amount":
      return pickAmount(step, place, linker);
    case "finished":
      return {
        lines: [`**${step.label}**`, ...(step.preview ?? [])],
        rows: buttonRows([
          button("Confirm", linker.link("ok", 0, picks), "success"),
        ]),
        navigation: [],
      };
  }
}

/** Any step, of any game, as words and controls within Discord's limits. */
export function stepControls(
  place: Place<unknown>,
  linker: Linker,
): StepControls {
  const controls = controlsAt(place, linker);
  const back =
    place.picks.length > 0
      ? [button("Back", linker.link("see", 0, place.picks.slice(0, -1)))]
      : [];
  return { ...controls, navigation: [...back, ...controls.navigation] };
}
