import type {
  Channel,
  Message,
  Modal,
  Person,
} from "../../demo/discord/index.ts";
import { pickOne, type Random } from "../../src/engine/random.ts";
import { brisk } from "../games/brisk.ts";
import type { World } from "./world.ts";

/** Makes one move, or takes one step of a move, for somebody who is awaited. */
export type Style = (
  person: Person,
  channel: Channel,
  random: Random,
) => Promise<unknown>;

export const byAutocomplete: Style = async (person, channel, random) => {
  const choices = await person.autocomplete(channel, "play", "move");
  if (choices.length === 0)
    throw new Error(
      `${person.name} is awaited, and is offered no move:\n${channel.last.text}`,
    );
  const { value } = brisk(choices, ({ name }) => name, random);
  return person.command(channel, "play", { move: value });
};

/** The controls of a move's step, as opposed to Back, Undo and other ways out of it. */
function isStep(customId: string): boolean {
  return /^1:move:[^:]+:[^:]+:(go|ok|one|all|part):/.test(customId);
}

function tap(
  person: Person,
  panel: Message,
  random: Random,
): Promise<Message | Modal> {
  const taps = [
    ...panel.buttons
      .filter(({ customId }) => isStep(customId))
      .map(({ label, customId }) => ({
        label,
        tap: () => person.clickRaw(panel, customId),
      })),
    ...panel.menus.map((menu) => ({
      label: menu.placeholder,
      tap() {
        const needed = menu.options.filter(({ description }) =>
          description?.includes("★"),
        );
        const pool =
          needed.length > 0 && menu.min === 1 && random.below(8) > 0
            ? needed
            : menu.options;
        const first = random.below(pool.length - Math.max(1, menu.min) + 1);
        const values = pool
          .slice(first, first + Math.max(1, menu.min))
          .map(({ value }) => value);
        return person.chooseRaw(panel, menu.customId, values);
      },
    })),
  ];
  if (taps.length === 0)
    throw new Error(
      `${person.name} is awaited, and has nothing to press:\n${panel.text}`,
    );
  return brisk(taps, ({ label }) => label, random).tap();
}

/** Presses Play under the table, and taps until a move is made. */
export const byButtons: Style = async (person, channel, random) => {
  const table = channel.messages.findLast(({ embeds }) => embeds.length > 0);
  if (!table) throw new Error("The channel shows no table");
  const panel = await person.click(table, "Play");
  for (let taps = 0; !panel.notice.startsWith("✅"); taps++) {
    if (taps > 30 || panel.notice)
      throw new Error(`The move was not made:\n${panel.text}`);
    await tap(person, panel, random);
  }
};

/** Plays for whoever is awaited, until the game is over or `until` holds. Returns the moves made. */
export async function playOn(
  world: World,
  channel: Channel,
  style: Style,
  random: Random,
  until: (moves: number) => boolean = () => false,
): Promise<number> {
  let moves = 0;
  for (; !world.isOver(channel) && !until(moves); moves++) {
    if (moves > 3000) throw new Error("The game does not end");
    const awaited = world.awaited(channel);
    if (awaited.length === 0)
      throw new Error(
        `Nobody is awaited:\n${world.tableMessage(channel).text}`,
      );
    await world.after(style(pickOne(awaited, random), channel, random));
  }
  return moves;
}
