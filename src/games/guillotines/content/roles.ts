import { z } from "zod";

const LEVEL_3_ROLES = [
  "banker",
  "scamArtist",
  "gangster",
  "speculator",
  "powerBroker",
  "celebrity",
] as const;
const GREEN_ROLES = ["lobbyist", "bagman", "taxExile"] as const;
export const ROLE_IDS = [...LEVEL_3_ROLES, ...GREEN_ROLES] as const;
export type Role = (typeof ROLE_IDS)[number];
export const roleSchema = z.enum(ROLE_IDS);

export const LOBBYIST_BONUS = 3;

interface RoleFacts {
  readonly name: string;
  /** Short enough for the second line of a menu. */
  readonly power: string;
}

export const ROLES: Readonly<Record<Role, RoleFacts>> = {
  banker: {
    name: "Banker",
    power: "Hold three cards for the rest of the Round.",
  },
  scamArtist: {
    name: "Scam Artist",
    power: "Demand a rival's Asset: they trade it to you or lose it.",
  },
  gangster: {
    name: "Gangster",
    power: "When you Audit, keep the Asset for yourself.",
  },
  speculator: {
    name: "Disaster Speculator",
    power: "After a Crisis, take two cards from the discard pile.",
  },
  powerBroker: {
    name: "Power Broker",
    power: "Trade with the Markets, or dictate who pays in Panic!",
  },
  celebrity: {
    name: "Celebrity",
    power: "Win the Revolution, unless you caused it.",
  },
  lobbyist: {
    name: "Lobbyist",
    power: `Your raised envelope scores ${LOBBYIST_BONUS} more.`,
  },
  bagman: {
    name: "Bagman",
    power: "Raise your envelope, and keep its cards if you lose.",
  },
  taxExile: {
    name: "Tax Exile",
    power: "Shrug off the first Audit or Tax Tyranny to hit you.",
  },
};

export function rolesAt(level: number): readonly Role[] {
  if (level < 3) return [];
  return level === 3 ? LEVEL_3_ROLES : ROLE_IDS;
}
