import { expect, test } from "vitest";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

test("a box is played in a worker, and nobody waits for it", async () => {
  const s = scene();
  const owner = s.world.guild.addMember("Olga", {
    permissions: ["ManageGuild"],
  });
  const file = {
    name: "box.yaml",
    data: "name: Attic\ngame: guillotines\nrename: {Aristocrat: Duke}",
  };
  const answered: string[] = [];
  const adding = owner
    .command(s.channel, "box add", { file })
    .finally(() => answered.push("add"));
  for (let asked = 0; asked < 3; asked++) {
    await s.ann.command(s.channel, "box list");
    answered.push("list");
  }
  expect((await adding).text).toMatch(
    /is added.*played 48 games.*Duke won \d+ of \d+/s,
  );
  expect(answered).toEqual(["list", "list", "list", "add"]);
});
