import type { Channel, Message, Person } from "../../../demo/discord/index.ts";
import { featuresFor } from "../../../src/app/features.ts";
import { GAMES } from "../../../src/games/index.ts";
import type { Table } from "../../../src/tables/model/table.ts";
import { customId } from "../../../test/harness/custom-ids.ts";
import type { World } from "../../../test/harness/world.ts";

export type Stage = Table["status"];

/** These change the table, or give the whole position in words as Details does. */
const NOT_TOURED = /^(game |table$|hand$|play$)/;

/** Every other command that needs no option, so that a new one is measured without being listed. */
const COMMANDS = featuresFor(GAMES).commands.filter(
  ({ path, options, onMessage, heading }) =>
    !NOT_TOURED.test(path) &&
    heading !== "In short" &&
    !onMessage &&
    !options.some(({ required }) => required),
);

function buttonsAt({ id, status }: Table): Record<string, string> {
  if (status === "lobby")
    return {
      "lobby options": customId("hosting", id, "options"),
      "lobby seats": customId("hosting", id, "seats"),
    };
  if (status === "playing")
    return {
      "More…": customId("questions", id),
      "deal form": customId("offer", id),
    };
  return {
    "recap, first page": customId("recap", id, 0),
    "recap, later page": customId("recap", id, 1),
    replay: customId("replay", id, 5, "on"),
  };
}

/** The screens besides the table and the panel, as they are at this stage of a game. */
export async function* tour(
  world: World,
  channel: Channel,
  person: Person,
  table: Table,
): AsyncGenerator<[kind: string, Message]> {
  if (table.status === "lobby") yield ["lobby", world.tableMessage(channel)];
  for (const [kind, id] of Object.entries(buttonsAt(table)))
    yield [
      kind,
      await world.after(person.clickRaw(world.tableMessage(channel), id)),
    ];
  if (table.status === "lobby") return;
  const registered = (path: string) =>
    world.discord.commands.find(({ name }) => name === path.split(" ")[0]);
  for (const { path } of COMMANDS) {
    if (registered(path).default_member_permissions) continue;
    // The bot slows down anybody who sends a flood of commands.
    world.clock.time += 1000;
    yield [`/${path}`, await world.after(person.command(channel, path))];
  }
}
