import { expect, test } from "vitest";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

test("a button that the bot no longer knows says so, and shows its table as each person may see it", async () => {
  const s = await scene().game({ game: "football" });
  const before = await s.world.saved(s.channel);
  const press = (person, id = `1:gone:${before.id}:0-1:ok`) =>
    s.world.after(person.clickRaw(s.table, id));

  const panel = await press(s.ann);
  expect(panel.text).toContain("I no longer know that button");
  expect(panel.buttons.map(({ label }) => label)).toContain("More…");

  const watching = await press(s.dan);
  expect(watching.text).toMatch(/no longer know that button.*Waiting for/s);

  for (const id of ["1:gone:no-such-table", "2:play", "nonsense"])
    expect((await press(s.ann, id)).text).toMatch(/no longer know.*\/help/);
  expect((await s.world.saved(s.channel)).play).toEqual(before.play);
});
