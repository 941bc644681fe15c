import type { Options } from "../../../engine/options.ts";
import { type Random, shuffled } from "../../../engine/random.ts";
import type { Position } from "../../../engine/rules.ts";
import { clockwiseFrom } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import { byKind, LINE_UP_KINDS } from "../content/cards.ts";
import type { Event } from "../events.ts";
import { QUICK_DEAL, readOptions } from "../lobby.ts";
import type { State } from "../state.ts";
import { draw } from "./piles.ts";
import { type Play, startPlay } from "./play.ts";
import { receive } from "./squads.ts";
import { recordStandings } from "./turns.ts";

function dealStartingCards(play: Play): void {
  for (const seat of clockwiseFrom(
    play.state.first,
    play.state.owners.length,
  )) {
    const cards = LINE_UP_KINDS.flatMap((kind) =>
      draw(play, kind, QUICK_DEAL[kind]),
    );
    play.events.push({ type: "dealt", seat, cards });
    receive(play, seat, cards);
  }
}

export function setup(
  box: Box,
  options: Options,
  seats: number,
  random: Random,
): Position<State, Event> {
  const { laps, quick } = readOptions(box, options);
  const piles = byKind((kind) =>
    shuffled(
      box.cards.filter((card) => card.kind === kind).map(({ id }) => id),
      random,
    ),
  );
  const first = random.below(seats);
  const play = startPlay(
    {
      box,
      edition: box.edition,
      laps,
      quick,
      first,
      mover: first,
      turn: 1,
      dice: null,
      phase: { kind: "roll", auctioned: false },
      owners: Array.from({ length: seats }, () => ({
        cash: box.contents.startingCash,
        square: 0,
        laps: 0,
        missesTurn: false,
        offeredOn: 0,
        rolledOn: 0,
        loose: [],
        teams: [],
      })),
      bin: [],
      offers: [],
      agreed: [],
      offersMade: 0,
      ledger: {
        startingCash: seats * box.contents.startingCash,
        teamPayouts: 0,
        sponsorPayouts: 0,
        transferDeals: 0,
        buyBacks: 0,
        purchases: 0,
        fines: 0,
      },
      piles,
      bids: [],
    },
    random,
  );
  play.events.push({ type: "kickedOff", first, laps });
  if (quick) dealStartingCards(play);
  recordStandings(play, 0);
  return { state: play.state, events: play.events };
}
