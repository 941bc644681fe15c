import type { Message, Person } from "../../demo/discord/index.ts";
import { required } from "../../src/engine/result.ts";
import { Scene } from "./scenes.ts";

/** One round, which the first seat always wins. */
export const SALE = { game: "jumble", sales: 1 };

/** A server of its own, so that its leaderboard is empty. */
export function newServer({ world }: Scene): Scene {
  return new Scene(world, world.discord.addGuild());
}

export async function finishSale(s: Scene): Promise<void> {
  while (!s.world.isOver(s.channel))
    await s.play(required(s.world.awaited(s.channel)[0], "awaited player"), "");
}

export async function sale(
  s: Scene,
  people: Person[],
  options = {},
): Promise<void> {
  await s.world.game({ ...SALE, ...options }, people, s.channel);
  await finishSale(s);
}

export async function endEarly(s: Scene): Promise<Message> {
  await s.say(s.ann, "game end");
  await s.say(s.bob, "game end");
  return s.channel.last;
}

export async function secretOffer(
  s: Scene,
  from: Person,
  to: Person,
  note: string,
): Promise<void> {
  await s.say(from, "deal pledge", { with: to, note, secret: true });
}

export async function secretDeal(
  s: Scene,
  from: Person,
  to: Person,
  note: string,
): Promise<void> {
  await secretOffer(s, from, to, note);
  await s.press(to, await s.say(to, "deal list"), /^Accept/);
}

export function fileOf(message: Message, ending: string): Buffer {
  return required(
    message.files.find(({ name }) => name.endsWith(ending)),
    `${ending} file`,
  ).bytes;
}

export async function saleStats(s: Scene, player: Person): Promise<string> {
  const { text } = await s.say(s.dan, "stats", { player });
  return text.slice(text.indexOf("Jumble Sale"));
}
