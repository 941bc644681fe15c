import { cardOf } from "../content/cards.ts";
import type { Event } from "../events.ts";
import { countGaps, holderOf, ownerAt } from "../rules/holdings.ts";
import { loosePlayers, rivalPlayers } from "../rules/transfers.ts";
import type { View } from "../view.ts";
import {
  type FootballPromiseType,
  isOver,
  protects,
  type StoredPromise,
  spanInWords,
  verdictAtEnd,
  whoseIsOwed,
} from "./pledge.ts";

/** The Transfer Window must take somebody's player, so it may leave no way to keep the promise. */
function isForced(view: View, pledge: StoredPromise): boolean {
  return (
    view.phase.kind === "swap" &&
    rivalPlayers(view).every((card) => protects(pledge, holderOf(view, card)))
  );
}

/** Whether the promiser could take a protected player now, and need not. */
function hasChoice(view: View, pledge: StoredPromise): boolean {
  const { kind } = view.phase;
  if (view.mover !== pledge.by || (kind !== "swap" && kind !== "poach"))
    return false;
  const { cash } = ownerAt(view, pledge.by);
  return (
    !isForced(view, pledge) &&
    rivalPlayers(view).some(
      (card) =>
        protects(pledge, holderOf(view, card)) &&
        (kind === "swap" || cardOf(card).value <= cash),
    )
  );
}

function takes(event: Event, pledge: StoredPromise): boolean {
  return (
    (event.type === "poached" || event.type === "swapped") &&
    event.seat === pledge.by &&
    protects(pledge, event.rival)
  );
}

/** Taking a player, or losing one, matters most to an owner who is near a team. */
function worth(view: View, pledge: StoredPromise): number {
  const { viewer } = view;
  if (viewer === null) return 0;
  const nearness = 1 - countGaps(ownerAt(view, viewer).loose) / countGaps([]);
  const later = pledge.span === "game" ? 0.4 : 0.2;
  const chance = hasChoice(view, pledge) ? 0.9 : later;
  if (viewer === pledge.by) {
    const share =
      pledge.to === null ? 1 : 1 / Math.sqrt(view.owners.length - 1);
    return -chance * share * Math.max(0.2, nearness);
  }
  return protects(pledge, viewer) && loosePlayers(view, viewer).length > 0
    ? chance * nearness
    : 0;
}

export function notTaking(pledge: StoredPromise): FootballPromiseType {
  const whose = whoseIsOwed(pledge);
  const span = spanInWords(pledge);
  return {
    words: `not take ${whose.words} players ${span.words}, unless forced`,
    mine: `I won't take ${whose.mine} players ${span.mine}, unless forced`,
    yours: `you don't take ${whose.yours} players ${span.yours}, unless forced`,
    occasion: "taking",
    isTested: (view) => hasChoice(view, pledge),
    judge(event, { before, tested }) {
      if (takes(event, pledge) && !isForced(before, pledge)) return "broken";
      return isOver(pledge, event) ? verdictAtEnd(tested) : null;
    },
    brokenBy(view, move) {
      if (move.type === "swap")
        return (
          protects(pledge, holderOf(view, move.take)) && !isForced(view, pledge)
        );
      return (
        move.type === "poach" &&
        move.card !== null &&
        protects(pledge, holderOf(view, move.card))
      );
    },
    worth: (view) => worth(view, pledge),
  };
}
