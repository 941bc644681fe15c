import type { BaseInteraction, User } from "discord.js";
import { z } from "zod";

/** Somebody as a server knows them. */
export interface Member {
  readonly userId: string;
  readonly name: string;
  readonly isBot: boolean;
}

/** discord.js gives its own object in a server that it has cached, and Discord's in any other. */
const nicknameSchema = z
  .object({ nickname: z.string().nullish(), nick: z.string().nullish() })
  .transform(({ nickname, nick }) => nickname ?? nick);

export function memberOf(user: User, member: unknown): Member {
  const name = nicknameSchema.safeParse(member).data ?? user.displayName;
  return { userId: user.id, name, isBot: user.bot };
}

/** Everybody whom a command's options or a menu's choices name. */
export function membersNamedIn(interaction: BaseInteraction): Member[] {
  const resolved = interaction.isChatInputCommand()
    ? interaction.options.resolved
    : null;
  const { users, members } = interaction.isUserSelectMenu()
    ? interaction
    : (resolved ?? {});
  return users?.map((user) => memberOf(user, members?.get(user.id))) ?? [];
}
