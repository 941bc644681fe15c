import { describe, expect, test, vi } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { stateSchema } from "../../../src/games/guillotines/state.ts";
import { dealFrom } from "../../../src/tables/actions/offers.ts";
import { writeEntry } from "../../../src/tables/model/log.ts";
import { verifyExport } from "../../../src/tables/records/verify.ts";
import { ALL_BUT_POWER } from "../../games/guillotines/position.ts";
import {
  endEarly,
  fileOf,
  newServer,
  SALE,
  saleStats,
  secretDeal,
  secretOffer,
} from "../../harness/sales.ts";
import {
  type Scene,
  sharedWorld,
  WITH_JUMBLE_SALE,
} from "../../harness/scenes.ts";

const ONE_BUY_FROM_VICTORY = {
  level: 3,
  players: [{ assets: ALL_BUT_POWER, hand: "3 Bombs" }],
};

/** Makes the log agree with an arranged position. */
async function introduceAsSeated({ world, channel }: Scene): Promise<void> {
  const { id: tableId, play } = await world.saved(channel);
  const events = stateSchema
    .parse(play?.state)
    .players.map((player, seat) => ({ ...player, type: "introduced", seat }));
  const { entry } = await world.prisma();
  const { number } = await entry.findFirstOrThrow({
    where: { tableId },
    orderBy: { number: "asc" },
  });
  await entry.updateMany({
    where: { tableId, number },
    data: writeEntry(guillotines, { kind: "start", number, events }, 0),
  });
}

const scene = sharedWorld({ pictures: true });

describe("the recap", () => {
  test("has a chart, turning points, promises and Rematch, and counts towards /stats", async () => {
    const s = await scene().position(ONE_BUY_FROM_VICTORY);
    await s.world.arrange((table) => {
      const terms = { to: 2, secret: true, gives: ["spare"], wants: [] };
      const deal = { ...dealFrom(1, terms, "1-1"), entry: 1 };
      deal.gives[0].verdict = { is: "broken", entry: 1, period: 1 };
      table.deals = [deal];
    }, s.channel);
    await introduceAsSeated(s);
    await s.play(s.ann, "buy power");

    const over = s.channel.last;
    const [embed, table] = over.embeds;
    expect(embed?.title).toBe("Game over · How it happened");
    expect(over.fileAt(embed?.image?.url)?.description).toMatch(
      /line chart\. Ann ends on 5/,
    );
    expect(over.fileAt(table?.image?.url)).toBeDefined();
    expect([table?.title, over.looseFiles]).toEqual([
      expect.stringMatching(/^Game over/),
      [],
    ]);
    expect(over.text).toMatch(
      /Turning points\n.*Ann bought.*with it the game.*Secret deals\nBob promises Cat.*\(broken\).*Bob: kept 0 of 1.*Forked Tongue:\*\* Bob/s,
    );
    expect(over.buttons.map(({ label }) => label)).toContain("Rematch");
    expect((await s.say(s.ann, "stats")).text).toMatch(
      /Games: 1\nWins: 1 \(100%\)\nRevolutions caused: 0/,
    );
    expect((await s.say(s.ann, "stats", { player: s.bob })).text).toContain(
      "Promises: kept 0 of 1",
    );
  });

  test("of a game that is ended early opens its secret deals, but not offers that came to nothing", async () => {
    const s = await newServer(scene()).game(SALE, 3);
    await secretDeal(s, s.ann, s.bob, "we split the loot");
    await secretOffer(s, s.ann, s.cat, "or you and me");
    expect(s.story).not.toContain("loot");

    const over = await endEarly(s);

    expect(over.text).toContain("we split the loot");
    expect(over.text).not.toContain("you and me");
    expect(
      JSON.parse(String(fileOf(await s.press(s.dan, over, "Record"), ".json"))),
    ).toMatchObject({
      finished: false,
    });
    expect(await saleStats(s, s.ann)).toContain("No finished games");
  });

  test("fits one message however many deals there were, and the story's file has the rest", async () => {
    const s = await scene().game(SALE);
    await s.world.arrange((table) => {
      table.deals = Array.from({ length: 80 }, (_, n) => {
        const note = `${"*".repeat(190)} no. ${n}`;
        const terms = { to: 1, secret: true, gives: [], wants: [], note };
        return { ...dealFrom(0, terms, `0-${n}`), agreed: true, entry: 1 };
      });
    }, s.channel);
    const over = await endEarly(s);
    expect(over.text).toMatch(/no\. 0”.*”\n…and \d+ more, in \/log file:true/s);
    expect(
      String(fileOf(await s.say(s.dan, "log", { file: true }), ".txt")),
    ).toContain("no. 79");
  });

  test("is told in words where files are not allowed", async () => {
    const s = scene();
    s.channel.denyBot("AttachFiles");
    await s.game({ game: "football" });
    const over = await endEarly(s);
    expect(over.files).toEqual([]);
    expect(over.text).toMatch(/How it happened\n.*Ann ends on £\d+m/);
    expect((await s.say(s.ann, "log", { file: true })).text).toContain(
      "Attach Files",
    );
  });

  test("is told in words if Discord refuses its files", async () => {
    const s = await scene().game({ game: "football" });
    await s.say(s.ann, "game end");
    s.world.discord.faults.next("createMessage", {
      refuse: "missingPermissions",
    });
    await s.say(s.bob, "game end");
    expect(s.channel.last.files.map(({ name }) => name)).toEqual([]);
    expect(s.channel.last.embeds[0]?.title).toBe("Game over · How it happened");
  });

  test("that a game cannot write still leaves Game over and the record", async () => {
    const s = await scene().game({ game: "guillotines" });
    vi.spyOn(
      required(guillotines.recap, "recap"),
      "lookBack",
    ).mockImplementationOnce(() => {
      throw new Error("No comment");
    });
    const over = await endEarly(s);
    expect(over.embeds.at(-1)?.title).toMatch(/^Game over/);
    expect(
      (
        await verifyExport(
          fileOf(await s.press(s.dan, over, "Record"), ".json"),
          WITH_JUMBLE_SALE,
        )
      ).ok,
    ).toBe(true);
    expect(s.world.errors.splice(0)).toEqual([
      expect.stringContaining("No comment"),
    ]);
  });

  test("of a log that cannot be read still leaves Game over", async () => {
    const s = await scene().game(SALE);
    const where = { tableId: (await s.world.saved(s.channel)).id };
    await (await s.world.prisma()).entry.updateMany({
      where,
      data: { data: "{}" },
    });
    expect((await endEarly(s)).embeds.map(({ title }) => title)).toEqual([
      "Game over · Jumble Sale",
    ]);
    expect(s.world.errors.splice(0)).toHaveLength(1);
  });
});
