export const POSITIONS = [
  "goalkeeper",
  "defender",
  "midfielder",
  "forward",
] as const;
export type Position = (typeof POSITIONS)[number];

/** There is one pile for each kind. */
export const KINDS = [
  ...POSITIONS,
  "manager",
  "club",
  "stadium",
  "sponsor",
] as const;
export type Kind = (typeof KINDS)[number];

export const LINE_UP_KINDS = [...POSITIONS, "manager"] as const;
export type LineUpKind = (typeof LINE_UP_KINDS)[number];

/** What a complete team needs. */
export const LINE_UP: Readonly<Record<LineUpKind, number>> = {
  goalkeeper: 1,
  defender: 4,
  midfielder: 4,
  forward: 2,
  manager: 1,
};

/** A card's place in its box, where the sponsors follow the other cards. */
export type CardId = number;

export const MOST_CARDS = 500;
export const MOST_SPONSORS = 50;
export const MOST_OWNERS = 6;

export function isPosition(kind: Kind): kind is Position {
  return (
    kind === "goalkeeper" ||
    kind === "defender" ||
    kind === "midfielder" ||
    kind === "forward"
  );
}

/** A value for each kind of card. */
export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return {
    goalkeeper: make("goalkeeper"),
    defender: make("defender"),
    midfielder: make("midfielder"),
    forward: make("forward"),
    manager: make("manager"),
    club: make("club"),
    stadium: make("stadium"),
    sponsor: make("sponsor"),
  };
}
