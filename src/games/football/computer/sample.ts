import { pickOne, type Random, shuffled } from "../../../engine/random.ts";
import { ofKind } from "../content/box.ts";
import { byKind } from "../content/cards.ts";
import type { Bid, State } from "../state.ts";
import type { View } from "../view.ts";
import { bidsAt, USUAL_BID_SHARE } from "./bidding.ts";

/** How a rival's bids might compare with the usual ones. */
const BID_SHARE_FACTORS = [0.5, 0.8, 1, 1, 1.2, 1.5];

/** Deals whole positions that fit the view: the unseen cards in some order, and a guess at each sealed bid. */
export function sampler(view: View): (random: Random) => State {
  const { viewer, pileSizes: _, ownBids, ...table } = view;
  const { phase } = table;
  const seen = new Set([
    ...table.bin,
    ...table.owners.flatMap(({ loose, teams }) => [
      ...loose,
      ...teams.flatMap(({ cards }) => cards),
    ]),
    ...("cards" in phase ? phase.cards : []),
  ]);
  const unseen = view.box.cards
    .map(({ id }) => id)
    .filter((id) => !seen.has(id));
  const piles = byKind((kind) => ofKind(view.box, unseen, kind));
  if (phase.kind !== "auction")
    return (random) => ({
      ...table,
      piles: byKind((kind) => shuffled(piles[kind], random)),
      bids: [],
    });

  // Those yet to bid are guessed at too, so that the viewer's own bid closes the auction.
  const guesses = phase.bidders
    .filter((seat) => seat !== viewer)
    .map((seat): Bid[][] =>
      BID_SHARE_FACTORS.map((factor) =>
        bidsAt(view, seat, phase, factor * USUAL_BID_SHARE).bids.map((bid) => ({
          seat,
          ...bid,
        })),
      ),
    );
  return (random) => ({
    ...table,
    phase: {
      ...phase,
      waiting: phase.waiting.filter((seat) => seat === viewer),
    },
    piles: byKind((kind) => shuffled(piles[kind], random)),
    bids: [...ownBids, ...guesses.flatMap((guess) => pickOne(guess, random))],
  });
}
