import type { Message, Person } from "../../../demo/discord/index.ts";
import type { World } from "../../harness/world.ts";

const FORWARD = /^1:lesson:[^:]+:[^:]+:(go|ok):/;
const ONWARD = ["Next", "Go on anyway"];
const MOST_TAPS = 60;

/** Taps through a lesson to its end, never going back. Returns how many taps that took. */
export async function walkLesson(
  world: World,
  person: Person,
  screen: Message,
  choose: <T>(choices: readonly T[]) => T,
  onScreen: (screen: Message) => unknown = () => {},
): Promise<number> {
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    await world.settled();
    await onScreen(screen);
    if (/(Tutorial|Lesson) complete/.test(screen.text)) {
      if (screen.text.includes("⚠️"))
        throw new Error(`A poor move is congratulated:\n${screen.text}`);
      return taps;
    }
    const labels = screen.buttons.map(({ label }) => label);
    if (labels.includes("Try again") && !labels.includes("Go on anyway"))
      return taps;
    if (screen.text.includes("Pick what you give")) {
      await person.choose(screen, "What will you do?", /^I won't raise/);
      await person.choose(
        screen,
        "What do you want?",
        /^You don't Audit or Scam me/,
      );
      await person.click(screen, "Send");
      continue;
    }
    const choices = [
      ...screen.menus.flatMap(({ customId, options }) =>
        options.map(
          ({ value }) =>
            () =>
              person.chooseRaw(screen, customId, [value]),
        ),
      ),
      ...screen.buttons
        .filter(
          ({ customId, label }) =>
            FORWARD.test(customId) || ONWARD.includes(label),
        )
        .map(
          ({ customId }) =>
            () =>
              person.clickRaw(screen, customId),
        ),
    ];
    if (choices.length === 0 || screen.text.includes("🚫"))
      throw new Error(`A dead end:\n${screen.text}`);
    await choose(choices)();
  }
  throw new Error("The lesson does not end");
}
