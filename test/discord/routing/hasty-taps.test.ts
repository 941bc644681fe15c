import { expect, test } from "vitest";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld({ readingMs: 0 });

async function aloneAtFootball() {
  const s = scene();
  await s.game({ game: "football", computers: 1, "turn-time": "off" }, 1);
  const wait = (ms: number) => {
    s.world.clock.time += ms;
  };
  const entries = async () => (await s.world.saved(s.channel)).entries;
  const panel = () => s.channel.ephemerals.at(-1);
  await s.say(s.ann, "play");
  return { s, wait, entries, panel };
}

test.each([60, 173, 400])(
  "a tap %i ms after a screen appears does nothing, whichever button it hits",
  async (ms) => {
    const { s, wait, entries, panel } = await aloneAtFootball();
    wait(1000);
    await s.press(s.ann, panel(), panel().buttons[0].label);
    const before = { entries: await entries(), text: panel().text };
    wait(ms);
    for (const message of [panel(), s.table]) {
      for (const { label } of message.buttons)
        await s.press(s.ann, message, label);
    }
    expect({ entries: await entries(), text: panel().text }).toEqual(before);
    expect((await s.world.saved(s.channel)).players[0].orders).toEqual({});
  },
);

test("somebody who plays briskly is never held up", async () => {
  const { s, wait, panel } = await aloneAtFootball();
  for (let taps = 0; taps < 8; taps++) {
    wait(550);
    const { text, buttons } = panel();
    await s.press(s.ann, panel(), buttons[0].label);
    expect(panel().text).not.toBe(text);
  }
});

test("pages turn as fast as they are tapped", async () => {
  const s = scene();
  const rules = await s.say(s.ann, "rules");
  const first = rules.text;
  expect((await s.press(s.ann, rules, "Topics")).text).not.toBe(first);
});
