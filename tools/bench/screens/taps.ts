import { isDeepStrictEqual } from "node:util";
import type { Message, Person } from "../../../demo/discord/index.ts";
import { pickOne, type Random } from "../../../src/engine/random.ts";
import {
  type Picks,
  type Step,
  splitSeveral,
} from "../../../src/engine/steps.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import { readCustomId } from "../../../test/harness/custom-ids.ts";

const MOST_WALKS = 2000;

/** The controls that go forward in a move, as opposed to Back and to turning a page. */
const FORWARD = ["go", "ok", "one", "all"];

/** The picks that make a move, unless the steps have too many ways through them to search. */
export function picksFor(
  move: unknown,
  first: Step<unknown>,
): Picks | undefined {
  let walks = 0;
  for (const { picks, end } of everyWalk(first)) {
    if (isDeepStrictEqual(end.result, move)) return picks;
    if (++walks === MOST_WALKS) break;
  }
  return undefined;
}

function partsOf(customId: string) {
  const [, questionId, gesture = "", , packed = ""] =
    readCustomId("move", customId) ?? [];
  return { questionId, gesture, packed };
}

/** The question that the panel's controls answer, and how far its answer has got. */
export function stepOn(panel: Message) {
  const controls = panel.rows.flat().map(({ customId }) => partsOf(customId));
  const forward = controls.find(
    ({ gesture }) => gesture !== "" && gesture !== "see",
  );
  return (
    forward && {
      questionId: forward.questionId,
      isConfirmation: forward.gesture === "ok",
    }
  );
}

/** Uses the control that gives this pick or, where the panel shows none, any that goes forward. */
export function tap(
  person: Person,
  panel: Message,
  pick: string | undefined,
  random: Random,
): Promise<Message> {
  const goesForward = ({ customId }: { customId: string }) =>
    FORWARD.includes(partsOf(customId).gesture);
  const buttons = panel.buttons.filter(goesForward);
  // A long choice's page is ticked only once, so that its Done button comes next.
  const menus = panel.menus.filter(
    (menu) => goesForward(menu) || buttons.length === 0,
  );
  if (pick !== undefined) {
    const values = splitSeveral(pick);
    const menu = menus.find(
      ({ options }) =>
        values.length > 0 &&
        values.every((wanted) => options.some(({ value }) => value === wanted)),
    );
    if (menu) return person.chooseRaw(panel, menu.customId, values);
    const button = buttons.find(({ customId }) =>
      partsOf(customId).packed.endsWith(`.${pick}`),
    );
    if (button) return person.clickRaw(panel, button.customId);
  }
  const control = pickOne([...buttons, ...menus], random);
  if (!("options" in control)) return person.clickRaw(panel, control.customId);
  const count = Math.max(1, control.min);
  const first = random.below(control.options.length - count + 1);
  const values = control.options
    .slice(first, first + count)
    .map(({ value }) => value);
  return person.chooseRaw(panel, control.customId, values);
}
