import type { Message, Person } from "../../demo/discord/index.ts";
import { required } from "../../src/engine/result.ts";
import { entriesIn } from "../../src/store/log.ts";
import { readEntry, type Source } from "../../src/tables/model/log.ts";
import { HOUR, MINUTE } from "../../src/tables/model/time.ts";
import { Scene } from "./scenes.ts";
import type { World } from "./world.ts";

export const BOTH_GAMES = ["guillotines", "football"];

export async function bothGames(world: World): Promise<Scene[]> {
  const scenes = [];
  for (const game of BOTH_GAMES)
    scenes.push(await new Scene(world).game({ game }));
  return scenes;
}

/** Both reminders of a day's clock go out, and a minute is left. */
export async function nearDeadline(world: World): Promise<void> {
  for (const ms of [12 * HOUR, 10 * HOUR, 2 * HOUR - MINUTE])
    await world.pass(ms, ms);
}

/** An open offer that is only a note, of any length. */
export async function offerTo(
  s: Scene,
  from: Person,
  to: Person,
  note = "Lunch?",
) {
  return s.world.after(
    from.commandRaw(s.channel, "deal pledge", { with: to, note }),
  );
}

export function onTurn({ world, channel }: Scene): Person {
  return required(world.awaited(channel)[0], "awaited player");
}

/** A panel at the start of a turn, and the id of its Draw or Roll button. */
export async function firstMove(s: Scene) {
  const person = onTurn(s);
  const panel: Message = await s.say(person, "play");
  const { customId } = required(
    panel.buttons.find(({ label }) => /^(Draw|Roll)/.test(label)),
    "first move",
  );
  return { person, panel, click: () => person.clickRaw(panel, customId) };
}

export async function logOf(s: Scene) {
  const { id } = await s.world.saved(s.channel);
  const rows = await (await s.world.prisma()).entry.findMany({
    where: { tableId: id },
    orderBy: { number: "asc" },
  });
  return rows.flatMap(entriesIn).map(readEntry);
}

export async function movesBy(s: Scene, source: Source): Promise<number> {
  const log = await logOf(s);
  return log.filter((entry) => entry.kind === "move" && entry.source === source)
    .length;
}

export function timesTold({ story }: Scene, words: string): number {
  return story.split(words).length - 1;
}

/** Takes the refusals that a test has brought about, and returns their codes. */
export function refusals({ discord }: World): number[] {
  return [...new Set(discord.refusals.splice(0).map(({ code }) => code))];
}

/** Takes the errors that a test has brought about, and returns their headlines. */
export function errors(world: World): string[] {
  const lines = world.errors.splice(0);
  return [...new Set(lines.map((line) => JSON.parse(line).msg))];
}
