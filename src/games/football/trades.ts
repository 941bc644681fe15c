import type { Trades } from "../../engine/promises.ts";
import type { Event } from "./events.ts";
import type { Move } from "./moves.ts";
import type { View } from "./view.ts";

export const trades: Trades<View, Move, Event> = {
  offeredBy({ offers, offersMade }, move) {
    const id = offersMade + 1;
    if (move.type === "offer") return { id, to: move.to };
    const countered = offers.find(
      (offer) => move.type === "counter" && offer.id === move.offer,
    );
    return countered ? { id, to: countered.from } : null;
  },
  acceptedBy: (move) => (move.type === "accept" ? move.offer : null),
  doneIn: (event) => (event.type === "traded" ? event.offer.id : null),
  isOpen: ({ offers, agreed }, id) =>
    [...offers, ...agreed].some((offer) => offer.id === id),
};
