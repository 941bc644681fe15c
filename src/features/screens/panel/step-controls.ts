import { buttonsHeight, textHeight } from "../../../discord/render/height.ts";
import {
  BUTTONS_IN_ROW,
  type Button,
  button,
  chunks,
  MOST_OPTIONS,
  MOST_ROWS,
  menu,
  type Row,
  splitRows,
} from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type {
  IdKind,
  InputKind,
  StepArgs,
} from "../../../discord/routing/custom-id.ts";
import {
  type Choice,
  joinSeveral,
  menusOf,
  type PickAmount,
  type PickOne,
  type PickSeveral,
  type Picks,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import type { Cursor } from "./cursor.ts";

/** Makes the custom id for an input at these picks. */
type Linker = (input: InputKind, page: number, picks: Picks) => string;

/** How every custom id of a step begins. */
type Building = readonly [
  kind: IdKind<StepArgs>,
  tableId: string,
  subject: string,
];

export interface StepControls {
  readonly lines: readonly Text[];
  readonly rows: readonly Row[];
  /** For the last row, which a step shares with whatever else its screen offers. */
  readonly navigation: readonly Button[];
}

const STEP_ROWS = MOST_ROWS - 1;

/** Five buttons, one above another. Any that would take more room go in a menu. */
const MOST_BUTTONS_HEIGHT = 210;

function detailLines(choices: readonly Choice<unknown>[]): Text[] {
  return choices.flatMap(({ label, detail }) =>
    detail ? `**${label}**: ${detail}` : [],
  );
}

/** Beside other kinds of action, a run of buttons would not say which kind it is: a menu does. */
function suitsButtons(
  choices: readonly Choice<unknown>[],
  alone: boolean,
): boolean {
  const details = detailLines(choices);
  if (!alone) return choices.length <= 2 && details.length === 0;
  const height = buttonsHeight(choices, []) + textHeight(details, []);
  return choices.length <= BUTTONS_IN_ROW && height <= MOST_BUTTONS_HEIGHT;
}

function pickOne(
  step: PickOne<unknown>,
  { picks, page }: Cursor<unknown>,
  link: Linker,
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
      const title = group?.label ?? step.prompt.replace(/\n.*/s, "");
      const placeholder =
        parts.length > 1 ? `${title} (${index + 1} of ${parts.length})` : title;
      menus.push(menu(placeholder, link("one", menus.length, picks), part));
    }
  }
  const buttons = asButtons.map(({ label, value, tone, emoji }) =>
    button(label, link("go", 0, [...picks, value]), tone, emoji),
  );
  const pages = chunks(splitRows([buttons, ...menus]), STEP_ROWS);
  const shown = page % pages.length;
  const more = button("More choices", link("see", shown + 1, picks));
  return {
    lines: [step.prompt, ...detailLines(asButtons)],
    rows: pages[shown] ?? [],
    navigation: pages.length > 1 ? [more] : [],
  };
}

function pickSeveral(
  step: PickSeveral<unknown>,
  cursor: Cursor<unknown>,
  link: Linker,
): StepControls {
  const { picks, ticked } = cursor;
  const { min, max, prompt } = step;
  const pages = chunks(step.items, MOST_OPTIONS);
  const page = cursor.page % Math.max(1, pages.length);
  const options = (pages[page] ?? []).map((item) => ({
    ...item,
    selected: ticked.includes(item.value),
  }));
  const sofar = [...picks, joinSeveral(ticked)];
  const finish = button(
    ticked.length > 0 ? `Done: ${ticked.length} chosen` : "None",
    link("go", 0, sofar),
    "primary",
  );
  const finishRow =
    ticked.length >= min && ticked.length <= max ? [finish] : [];
  const range =
    min === max
      ? `Choose ${min}`
      : `Choose up to ${Math.min(max, step.items.length)}`;
  if (pages.length <= 1) {
    const whole =
      max > 0 && options.length > 0
        ? [
            menu(range, link("all", 0, picks), options, {
              // With nothing ticked, the None button is the way to choose none.
              min: ticked.length > 0 ? min : Math.max(1, min),
              max,
            }),
          ]
        : [];
    return { lines: [prompt], rows: [...whole, finishRow], navigation: [] };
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
        link("part", page, sofar),
        options,
        { min: 0, max },
      ),
      finishRow,
    ],
    navigation: [button("More choices", link("turn", page + 1, sofar))],
  };
}

function pickAmount(
  step: PickAmount<unknown>,
  { picks }: Cursor<unknown>,
  link: Linker,
): StepControls {
  const suggested = [...new Set(step.suggestions)].map((amount) =>
    button(step.write(amount), link("go", 0, [...picks, String(amount)])),
  );
  return {
    lines: [
      step.prompt,
      `From ${step.write(step.min)} to ${step.write(step.max)}.`,
    ],
    rows: [
      [
        ...suggested,
        button("Type an amount", link("ask", 0, picks), "primary"),
      ],
    ],
    navigation: [],
  };
}

function controlsAt(cursor: Cursor<unknown>, link: Linker): StepControls {
  const { step, picks } = cursor;
  switch (step.kind) {
    case "one":
      return pickOne(step, cursor, link);
    case "several":
      return pickSeveral(step, cursor, link);
    case "amount":
      return pickAmount(step, cursor, link);
    case "finished":
      return {
        lines: [`**${step.label}**`, ...(step.preview ?? [])],
        rows: [[button("Confirm", link("ok", 0, picks), "success")]],
        navigation: [],
      };
  }
}

/** Any step, of any game, as words and controls within Discord's limits. */
export function stepControls(
  { reply }: Context,
  cursor: Cursor<unknown>,
  [kind, tableId, subject]: Building,
): StepControls {
  const link: Linker = (input, page, picks) =>
    kind(tableId, subject, input, page, reply.picks.pack(picks));
  const controls = controlsAt(cursor, link);
  const back =
    cursor.picks.length > 0
      ? [button("Back", link("see", 0, cursor.picks.slice(0, -1)))]
      : [];
  return { ...controls, navigation: [...back, ...controls.navigation] };
}
