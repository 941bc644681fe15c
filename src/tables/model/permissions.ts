import type { Table } from "./table.ts";

/** What people may do at a table. Less is allowed in a tournament, where a leader must gain nothing by stalling. */
export interface Permissions {
  /** The players pause and end the game, change its pace and hand on its seats. Otherwise its organiser does. */
  readonly playersDecide: boolean;
  /** The host is one of its members, and another takes over when they leave. An organiser is neither. */
  readonly passHosting: boolean;
  /** Anybody may ask for an empty seat. A tournament has a queue of its own. */
  readonly askIn: boolean;
  /** A clock stands still while its player is away. Otherwise the computer plays for them at once. */
  readonly stopClockWhenAway: boolean;
  /** New quiet hours apply. Moving them on again and again could stop a clock for ever. */
  readonly moveQuietHours: boolean;
  /** Help from the computer is unfair to other people, so among several it needs the host's leave. */
  readonly suggestions: boolean;
}

export function permissionsOf(table: Table): Permissions {
  const isFriendly = table.tournamentId === null;
  const people = table.players.filter(({ userId }) => userId !== null);
  return {
    playersDecide: isFriendly,
    passHosting: isFriendly,
    askIn: isFriendly,
    stopClockWhenAway: isFriendly,
    moveQuietHours: isFriendly,
    suggestions: isFriendly && (table.suggestions || people.length === 1),
  };
}
