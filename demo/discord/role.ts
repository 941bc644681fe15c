import type { Role } from "./model.ts";

export function roleJson(role: Role): object {
  const colors = {
    primary_color: 0,
    secondary_color: null,
    tertiary_color: null,
  };
  return {
    ...role,
    permissions: String(role.permissions),
    color: 0,
    colors,
    position: 0,
    flags: 0,
  };
}
