import type { Seat } from "../../../engine/seat.ts";
import { talksHolder } from "../rules/bribe.ts";
import { isAwaitedInPanic } from "../rules/panic.ts";
import type { View } from "../view.ts";

/** Whom the table is waiting for, as a spectator can tell. */
export function awaitedSeats(view: View): readonly Seat[] {
  const { phase } = view;
  switch (phase.kind) {
    case "action":
    case "gamed":
    case "envelope":
      return [view.turn.seat];
    case "scamArtist":
      return [phase.victim];
    case "penalty":
      return [phase.chooser];
    case "dig":
    case "policy":
      return [phase.seat];
    case "draft":
      return phase.seats;
    case "claim":
      return phase.undecided;
    case "duties":
      return phase.duties.map(({ seat }) => seat);
    case "panic":
      return view.players.flatMap(({ hasRole, revealed }, seat) =>
        isAwaitedInPanic(view, phase, seat, hasRole && !revealed) ? [seat] : [],
      );
    case "bribe": {
      const holder = talksHolder(view);
      return holder === null ? phase.undecided : [holder, ...phase.undecided];
    }
    case "over":
      return [];
  }
}
