import type { MessageContextMenuCommandInteraction } from "discord.js";
import { z } from "zod";
import { memberOf } from "../api/members.ts";

/** The message that a message command was used on. It is the only chat that the bot ever reads. */
export const chatLineSchema = z.object({
  text: z.string(),
  url: z.string(),
  author: z.object({
    userId: z.string(),
    name: z.string(),
    isBot: z.boolean(),
  }),
  /** Those whom it mentions or answers. */
  addresseeIds: z.array(z.string()),
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export function chatLineOf({
  targetMessage,
}: MessageContextMenuCommandInteraction): ChatLine {
  const { url, author, member, mentions, messageSnapshots } = targetMessage;
  const { users, repliedUser } = mentions;
  // A forwarded message has no words of its own, and does not say who wrote them.
  const written = messageSnapshots.first() ?? targetMessage;
  return {
    // discord.js writes out only the mentions that it has cached, and it caches no people here.
    text: (written.cleanContent ?? written.content).replace(
      /<@!?(\d+)>/g,
      (_, id: string) =>
        `@${written.mentions.users.get(id)?.displayName ?? "somebody"}`,
    ),
    url,
    author: memberOf(author, member),
    addresseeIds: [...users.keys(), ...(repliedUser ? [repliedUser.id] : [])],
  };
}
