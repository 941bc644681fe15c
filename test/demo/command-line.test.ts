import { expect, test } from "vitest";
import { perform } from "../../demo/server/actions.ts";
import { suggest } from "../../demo/server/suggestions.ts";
import { guildWithEchoBot } from "./echo-bot.ts";

async function commandLine(player = 0) {
  const guild = await guildWithEchoBot();
  const place = guild.placeOf({ player, channel: "" });
  return {
    next: async (line: string) =>
      (await suggest(guild, place, line)).items.map(({ line }) => line),
    async run(line: string) {
      await perform(guild, place, { do: "command", line });
      return place.channel.last.text.replace(/ <t:.*/, "");
    },
  };
}

test("suggestions lead from a command through its required option to the others", async () => {
  const { next } = await commandLine();
  expect(await next("/new")).toEqual(["/game new game:"]);
  expect(await next("/game new game:war")).toEqual([
    "/game new game:Game of war ",
  ]);
  expect(await next("/game new game:Game of war ")).toHaveLength(4);
  expect(await next("/game new game:Game of war le")).toEqual([
    "/game new game:Game of war level:",
  ]);
  expect(await next("/game new game:x with:@b")).toEqual([
    "/game new game:x with:Bob ",
  ]);
});

test("a player is offered only the commands that it may use", async () => {
  expect(await (await commandLine(0)).next("/set")).toEqual(["/setup "]);
  expect(await (await commandLine(1)).next("/set")).toEqual([]);
});

test("a picked label is sent as its value, and other text as typed", async () => {
  const { next, run } = await commandLine();
  await next("/game new game:war");
  expect(await run("/game new game:Game of war level:2")).toBe('"picked" 2');
  expect(await run("  /GAME  New some  words Level: 3 ")).toBe(
    '"some words" 3',
  );
  await expect(run("/game new x level:lots")).rejects.toThrow(
    'does not accept "lots" for level',
  );
  await expect(run("hello")).rejects.toThrow("not a command");
});
