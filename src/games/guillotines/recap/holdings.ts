import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import type { Event } from "../events.ts";
import { type Holdings, progress } from "../rules/standing.ts";

/** An event, with each seat's holdings on either side of it. */
export interface TrackedEvent {
  readonly event: Event;
  readonly turn: number;
  readonly before: readonly Holdings[];
  readonly after: readonly Holdings[];
}

/** An Asset and its new owner: `null` for its Market. */
type Transfer = readonly [Asset, Seat | null];

function transfersIn(event: Event): Transfer[] {
  switch (event.type) {
    case "bought":
      return event.won ? [[event.asset, event.seat]] : [];
    case "audited":
      if (event.result === "blocked") return [];
      return [[event.asset, event.result === "stolen" ? event.seat : null]];
    case "scammed":
      return [
        [event.took, event.seat],
        [event.gave, event.victim],
      ];
    case "scamAccepted":
      return [
        [event.took, event.seat],
        [event.gave, event.artist],
      ];
    case "brokered":
      return [
        [event.took, event.seat],
        [event.gave, null],
      ];
    case "returned":
      return [[event.asset, null]];
    case "sacrificed":
      return event.assets.map((asset) => [asset, null]);
    default:
      return [];
  }
}

function holdingsAfter(
  players: readonly Holdings[],
  event: Event,
): readonly Holdings[] {
  if (event.type === "introduced") return [...players, event];
  return transfersIn(event).reduce(
    (held, [asset, owner]) =>
      held.map(({ billionaire, assets }, seat) => ({
        billionaire,
        assets:
          seat === owner
            ? [...assets, asset]
            : assets.filter((other) => other !== asset),
      })),
    players,
  );
}

/** Follows the Assets from hand to hand. */
export function trackHoldings(events: readonly Event[]): TrackedEvent[] {
  let after: readonly Holdings[] = [];
  let turn = 0;
  return events.map((event) => {
    const before = after;
    after = holdingsAfter(before, event);
    if (event.type === "turnBegan") turn = event.number;
    return { event, turn, before, after };
  });
}

export function progressAt(
  box: Box,
  players: readonly Holdings[],
  seat: Seat,
): number {
  return progress(box, required(players[seat], "player"));
}
