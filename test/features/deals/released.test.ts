import { expect, onTestFinished, test } from "vitest";
import { releases } from "../../harness/releases.ts";
import { restore } from "../../harness/restore-release.ts";

test.each(releases())(
  "the deals that release %s stored are open as they were, but for those that a newcomer had inherited",
  async (release) => {
    const { world, scenes } = await restore(release);
    onTestFinished(() => world.close());
    const s = scenes.offers;
    const list = await s.say(s.cat, "deal list");
    expect(list.text).toMatch(/Bob offers Cat: I won't set Tax.*In the open/);
    expect((await s.press(s.cat, list, "Accept")).text).toContain(
      "It's a deal",
    );
    const [struck] = (await world.saved(s.channel)).deals;
    expect(struck).toMatchObject({
      agreed: true,
      gives: [{ code: "raise", verdict: null }],
      wants: [{ code: "noRaise", verdict: null }],
    });

    const t = scenes["changed hands"];
    expect((await t.say(t.dan, "deal list")).text).not.toMatch(
      /Cat promises|Dan promises/,
    );
    expect((await t.say(t.cat, "deal list")).text).toMatch(
      /Ann promises Cat: .*ended when a seat changed hands/,
    );
    const u = scenes["finished after changing hands"];
    expect((await u.say(u.cat, "deal list")).text).not.toContain("Dan");
    world.expectNoTrouble();
  },
);
