import { expect, test } from "vitest";
import { featuresFor } from "../../../src/app/features.ts";
import { GAMES } from "../../../src/games/index.ts";
import { customId } from "../../harness/custom-ids.ts";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

test("/help names every command", async () => {
  const s = scene();
  const help = (await s.say(s.dan, "help")).text;
  const names = s.world.discord.commands
    .map(({ name, type }) => (type === 3 ? name : `/${name}`))
    .filter((name) => name !== "/help");
  expect(names.filter((name) => !help.includes(name))).toEqual([]);
});

test("/help leads to every subcommand and option", async () => {
  const s = scene();
  const help = await s.say(s.dan, "help");
  const choose = async (menu: string, value: string) =>
    (
      await s.world.after(
        s.dan.chooseRaw(help, customId("help", menu), [value]),
      )
    ).text;
  for (const { path, heading, description, options } of featuresFor(GAMES)
    .commands) {
    expect(await choose("heading", heading)).toContain(description);
    if (options.length === 0) continue;
    const page = await choose("command", path);
    for (const { name } of options) expect(page).toContain(name);
  }
});
