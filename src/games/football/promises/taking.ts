import { cardOf } from "../content/box.ts";
import type { Event } from "../events.ts";
import { countGaps, holderOf, ownerAt } from "../rules/holdings.ts";
import { loosePlayers, rivalPlayers } from "../rules/transfers.ts";
import type { View } from "../view.ts";
import {
  type FootballPromise,
  isOver,
  type PromiseCode,
  protects,
  spanInWords,
  threatTo,
  verdictAtEnd,
  whoseIsOwed,
} from "./codes.ts";

/** The chance of taking a player within each span, unless it has come already. */
const LATER = { once: 0.2, lap: 0.2, game: 0.4 } as const;

const CHANCE_USED: readonly Event["type"][] = [
  "poached",
  "swapped",
  "sparedRivals",
];

/** The Transfer Window must take somebody's player, so it may leave no way to keep the promise. */
function isForced(view: View, promise: PromiseCode): boolean {
  return (
    view.phase.kind === "swap" &&
    rivalPlayers(view).every((card) => protects(promise, holderOf(view, card)))
  );
}

/** Whether the promiser could take a protected player now, and need not. */
function hasChoice(view: View, promise: PromiseCode): boolean {
  const { kind } = view.phase;
  if (view.mover !== promise.by || (kind !== "swap" && kind !== "poach"))
    return false;
  const { cash } = ownerAt(view, promise.by);
  return (
    !isForced(view, promise) &&
    rivalPlayers(view).some(
      (card) =>
        protects(promise, holderOf(view, card)) &&
        (kind === "swap" || cardOf(view.box, card).value <= cash),
    )
  );
}

function takes(event: Event, promise: PromiseCode): boolean {
  return (
    (event.type === "poached" || event.type === "swapped") &&
    event.seat === promise.by &&
    protects(promise, event.rival)
  );
}

/** Taking a player, or losing one, matters most to an owner who is near a team. */
function worth(view: View, promise: PromiseCode): number {
  const { viewer } = view;
  if (viewer === null) return 0;
  const nearness =
    1 -
    countGaps(view.box, ownerAt(view, viewer).loose) / countGaps(view.box, []);
  const later = typeof promise.span === "number" ? 0.3 : LATER[promise.span];
  const chance = hasChoice(view, promise) ? 0.9 : later;
  if (viewer === promise.by) {
    const share = promise.to === null ? 1 : 1 / (view.owners.length - 1);
    return -chance * share * Math.max(0.2, nearness);
  }
  return protects(promise, viewer) && loosePlayers(view, viewer).length > 0
    ? chance * nearness
    : 0;
}

export function notTaking(promise: PromiseCode): FootballPromise {
  const whose = whoseIsOwed(promise);
  const span = spanInWords(promise, {
    mine: "at my next chance",
    yours: "at your next chance",
  });
  return {
    mine: `I won't take ${whose.mine} players ${span.mine}, unless forced`,
    yours: `you don't take ${whose.yours} players ${span.yours}, unless forced`,
    // The Transfer Window must take somebody's player, so promises to two rivals can contradict each other.
    abstains: false,
    occasion: "taking",
    matter: "taking",
    isTested: (view) => hasChoice(view, promise),
    judge(event, { before, tested }) {
      if (takes(event, promise) && !isForced(before, promise)) return "broken";
      if (
        promise.span === "once" &&
        hasChoice(before, promise) &&
        CHANCE_USED.includes(event.type)
      )
        return "kept";
      return isOver(promise, event) ? verdictAtEnd(tested) : null;
    },
    brokenBy(view, move) {
      if (move.type === "swap")
        return (
          protects(promise, holderOf(view, move.take)) &&
          !isForced(view, promise)
        );
      return (
        move.type === "poach" &&
        move.card !== null &&
        protects(promise, holderOf(view, move.card))
      );
    },
    worth: (view) => worth(view, promise),
  };
}

export function taking(promise: PromiseCode): FootballPromise {
  return threatTo(notTaking(promise), ["swap", "poach"], {
    mine: "I'll take one of your players at my next chance",
    yours: "you take one of my players at your next chance",
  });
}
