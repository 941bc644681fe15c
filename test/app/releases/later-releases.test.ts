import { expect, test } from "vitest";
import type { Game } from "../../../src/engine/game.ts";
import { verifyExport } from "../../../src/tables/records/verify.ts";
import {
  readSnapshot,
  UnreadableTable,
} from "../../../src/tables/runtime/snapshot.ts";
import { jumbleSale, reshapedSale } from "../../harness/jumble-sale.ts";
import {
  fileOf,
  finishSale,
  SALE,
  sale,
  saleStats,
} from "../../harness/sales.ts";
import { Scene } from "../../harness/scenes.ts";
import { openWorld } from "../../harness/world.ts";

const revisedSale = {
  ...jumbleSale,
  rules: { ...jumbleSale.rules, revision: 2 },
};

/** A sale for three, with a way to restart the bot under another release of the game. */
async function saleInPlay() {
  const games: Game[] = [jumbleSale];
  const world = await openWorld({ games, pictures: true });
  const s = await new Scene(world).game(SALE, 3);
  const install = (game: Game) => {
    games[0] = game;
    return world.restart();
  };
  const record = async () =>
    fileOf(await s.say(s.dan, "log", { file: true }), ".json");
  return { s, install, record };
}

test("a game whose format is raised plays on, with its undo, its log and its record", async () => {
  const { s, install, record } = await saleInPlay();
  await s.play(s.ann, "bid 50");
  const sealed = await s.play(s.bob, "bid 5");
  await s.play(s.ann, "bid 995");

  await install(reshapedSale);

  // The undo goes back to an old state, and makes Ann's old secret move again.
  await s.press(s.bob, sealed, "Undo");
  await s.play(s.bob, "bid 10");
  await s.play(s.cat, "bid 15");
  expect((await s.say(s.ann, "log")).text).toMatch(
    /Secretly 50p.*Secretly 995p.*takes that back.*The bids were 995 and 10 and 15/s,
  );
  await finishSale(s);
  const file = await record();
  expect(await verifyExport(file, [reshapedSale])).toMatchObject({ ok: true });
  expect(await verifyExport(file, [jumbleSale])).toMatchObject({
    reason: expect.stringContaining("does not know: its moves have format 2"),
  });
});

test("a table in a later format is unreadable, even if its state would parse", async () => {
  const { s } = await saleInPlay();
  const table = await s.world.saved(s.channel);
  const inFormat = (format: number) => {
    const data = JSON.stringify({ ...table, play: { ...table.play, format } });
    const row = { ...table, version: 1, open: true, data };
    return readSnapshot(row, [jumbleSale], async () => []);
  };
  expect((await inFormat(1)).table.id).toBe(table.id);
  await expect(inFormat(2)).rejects.toThrow(UnreadableTable);
});

test("a game whose rules are revised plays on, and no version calls its record tampered with", async () => {
  const { s, install, record } = await saleInPlay();
  await s.play(s.ann, "bid 50");
  await install(revisedSale);
  await finishSale(s);
  const file = await record();
  for (const game of [jumbleSale, revisedSale]) {
    expect(await verifyExport(file, [game])).toMatchObject({
      reason: expect.stringMatching(
        /does not know: .*changed during the game.*revisions 1 and 2\. No one version/,
      ),
    });
  }
});

test("a record that a later release gives out names the release that hosted it, which can read it", async () => {
  const { s, install, record } = await saleInPlay();
  await finishSale(s);
  const prisma = await s.world.prisma();
  for (const { tableId, number, data } of await prisma.entry.findMany()) {
    await prisma.entry.updateMany({
      where: { tableId, number },
      data: { data: JSON.stringify({ ...JSON.parse(data), release: "0.0.7" }) },
    });
  }
  const later = {
    ...reshapedSale,
    rules: { ...reshapedSale.rules, revision: 2 },
  };

  await install(later);

  const file = await record();
  expect(await verifyExport(file, [later])).toMatchObject({
    reason: expect.stringContaining("revision 1, not 2. Try Plutocrat 0.0.7,"),
  });
  expect(await verifyExport(file, [jumbleSale])).toMatchObject({ ok: true });
});

test("a tally whose label is reworded keeps its total", async () => {
  const labelled = (label: string): typeof jumbleSale => ({
    ...jumbleSale,
    rules: {
      ...jumbleSale.rules,
      outcome(view) {
        const outcome = jumbleSale.rules.outcome(view);
        return outcome && { ...outcome, tallies: { hats: [2, 0, 0] } };
      },
    },
    wording: { ...jumbleSale.wording, tallies: { hats: label } },
  });
  const { s, install } = await saleInPlay();
  await install(labelled("Hats"));
  await finishSale(s);
  await install(labelled("Hats bought"));
  await sale(s, s.people(3));
  expect(await saleStats(s, s.ann)).toMatch(/%\)\nHats bought: 4\nRating/);
});
