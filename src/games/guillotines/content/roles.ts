import { z } from "zod";

export const ROLE_IDS = [
  "banker",
  "scamArtist",
  "gangster",
  "speculator",
  "powerBroker",
  "celebrity",
  "lobbyist",
  "bagman",
  "taxExile",
] as const;
export type Role = (typeof ROLE_IDS)[number];
export const roleSchema = z.enum(ROLE_IDS);

/** These join the others at level 4. */
export const GREEN_ROLES: readonly Role[] = ["lobbyist", "bagman", "taxExile"];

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
