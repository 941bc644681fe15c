import { expect, test } from "vitest";
import { Pacer } from "../../../src/discord/routing/pacer.ts";

test("of each person's waiting searches, only the newest is worked on", async () => {
  const pacer = new Pacer();
  const worked: string[] = [];
  const search = (userId: string, typed: string) =>
    pacer.search(userId, async () => {
      worked.push(typed);
      return [typed];
    });
  const found = await Promise.all([
    search("ann", "b"),
    search("ann", "bu"),
    search("bob", "roll"),
    search("ann", "buy"),
  ]);
  expect(found).toEqual([[], [], ["roll"], ["buy"]]);
  expect(worked.sort()).toEqual(["buy", "roll"]);
});
