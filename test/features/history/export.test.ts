import { describe, expect, test } from "vitest";
import type { Person } from "../../../demo/discord/index.ts";
import { required } from "../../../src/engine/result.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { verifyExport } from "../../../src/tables/records/verify.ts";
import { endEarly, fileOf, SALE, secretDeal } from "../../harness/sales.ts";
import { sharedWorld, WITH_JUMBLE_SALE } from "../../harness/scenes.ts";

const scene = sharedWorld({ pictures: true });

describe("the record", () => {
  test("of a game with an undo, a time-out and a computer verifies, under the hash shown at the start", async () => {
    const s = await scene().lobby({ game: "guillotines", level: 4 }, 3);
    const seed = "5eed".repeat(16);
    await s.world.arrange((table) => Object.assign(table, { seed }), s.channel);
    await s.say(s.ann, "game start");
    const { id } = await s.world.saved(s.channel);
    const awaited = () =>
      required(s.world.awaited(s.channel)[0], "awaited player");
    for (const _ of s.people(3)) await s.play(awaited(), "no role");
    const onTurn = awaited();
    await s.press(
      onTurn,
      await s.play(onTurn, "exchange", "hold for talks"),
      "Undo",
    );
    await s.leave(s.cat);
    await s.world.pass(3 * DAY, DAY);
    const during = await s.say(s.ann, "log", { file: true });
    expect(during.files.map(({ name }) => name)).toEqual([
      "guillotines-story.txt",
    ]);
    expect(`${s.story}${fileOf(during, ".txt")}`).not.toContain(seed);
    const log = JSON.stringify(
      await (await s.world.prisma()).entry.findMany({ where: { tableId: id } }),
    );
    for (const word of ["undo", "clock", "computer"])
      expect(log).toContain(word);

    const file = fileOf(
      await s.press(s.dan, await endEarly(s), "Record"),
      ".json",
    );

    expect(await verifyExport(file, WITH_JUMBLE_SALE)).toMatchObject({
      ok: true,
      value: { record: { seed } },
    });
    expect(s.story).toContain(JSON.parse(String(file)).seedHash);
    expect(String(file)).not.toMatch(/"\d{15,20}"|Ann|Bob/);
    expect(fileOf(await s.say(s.dan, "log", { file: true }), ".json")).toEqual(
      file,
    );
  });

  test("the story's file holds only what its reader may know", async () => {
    const s = await scene().game(SALE, 3);
    await secretDeal(s, s.ann, s.bob, "mum's the word");
    await s.play(s.ann, "bid 50");
    const story = async (reader: Person) =>
      String(fileOf(await s.say(reader, "log", { file: true }), ".txt"));
    expect(await story(s.ann)).toMatch(
      /mum's the word.*Secretly 50p.*Ann seals a bid/s,
    );
    for (const reader of [s.cat, s.dan])
      expect(await story(reader)).not.toMatch(/mum|Secretly/);
  });
});
