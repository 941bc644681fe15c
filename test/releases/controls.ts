import type { Message, Person } from "../../demo/discord/index.ts";
import { required } from "../../src/engine/result.ts";
import type { Scene } from "../e2e/scenes.ts";
import type { Press } from "./folder.ts";

// Controls are found by their ids, which never change, and not by their labels, which do.

export function idIn(messages: readonly Message[], pattern: RegExp): string {
  const ids = messages.flatMap(({ rows }) =>
    rows.flat().map(({ customId }) => customId),
  );
  return required(
    ids.findLast((id) => pattern.test(id)),
    `control like ${pattern}`,
  );
}

/** Throws if the reply is a refusal. */
export function accepted(reply: Message): Message {
  if (/^🚫/mu.test(reply.text)) throw new Error(reply.text);
  return reply;
}

/** Uses a control as if it were under the channel's latest message. */
export function use(
  { world, channel }: Scene,
  person: Person,
  { id, values, menu, typed }: Pick<Press, "id" | "values" | "menu" | "typed">,
): Promise<Message> {
  const from = channel.last;
  if (typed !== undefined)
    return world.after(person.submitRaw(from, id, { text: typed }));
  return world.after(
    values
      ? person.chooseRaw(from, id, values, menu)
      : person.clickRaw(from, id),
  );
}
