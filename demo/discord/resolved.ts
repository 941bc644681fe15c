import type { Channel, GivenFile, Platform } from "./model.ts";
import { roleJson } from "./role.ts";

type Kind = "users" | "members" | "channels" | "roles" | "attachments";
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

/** Serves a file that came with a command, and describes it as `resolved` does. */
export function attach(
  platform: Platform,
  { name, data, claims }: GivenFile,
): { id: string } {
  const id = platform.newId();
  const path = `/ephemeral-attachments/${id}/${encodeURIComponent(name)}`;
  const bytes = Buffer.from(data);
  platform.files.set(path, bytes);
  const url = `http://${platform.host}${path}`;
  const json = {
    id,
    filename: name,
    size: bytes.length,
    url,
    proxy_url: url,
    ephemeral: true,
  };
  return { ...json, ...claims };
}
