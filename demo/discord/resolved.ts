import type { Channel, Platform } from "./model.ts";
import { roleJson } from "./role.ts";

type Kind = "users" | "members" | "channels" | "roles";
export type Resolved = Partial<Record<Kind, Record<string, object>>>;

/** The people, channels and roles that an interaction names, as its `resolved` field. */
export function resolve(
  platform: Platform,
  where: Channel,
  ids: readonly unknown[],
): Resolved {
  const resolved: Resolved = {};
  const { guild } = where;
  const { bot } = platform;
  for (const id of ids.map(String)) {
    const add = (kind: Kind, json: object): void => {
      resolved[kind] = { ...resolved[kind], [id]: json };
    };
    const user = id === bot.id ? bot : platform.people.get(id);
    const channel = platform.channels.get(id);
    const role = guild?.roles.find((each) => each.id === id);
    if (user) add("users", platform.userJson(user));
    if (user && guild?.members.has(id)) {
      const permissions = String(where.permissionsOf(user));
      add("members", {
        ...guild.memberJson(user),
        user: undefined,
        permissions,
      });
    }
    if (channel) add("channels", channel.toJSON());
    if (role) add("roles", roleJson(role));
  }
  return resolved;
}
