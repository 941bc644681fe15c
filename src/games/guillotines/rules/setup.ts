import { z } from "zod";
import type { Options } from "../../../engine/options.ts";
import { type Random, rollDie, shuffled } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import type { Position } from "../../../engine/rules.ts";
import {
  ALL_CATEGORIES,
  type Category,
  isBunkerAsset,
} from "../content/assets.ts";
import { BILLIONAIRE_IDS, billionaireSchema } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { lengthOf } from "../content/box.ts";
import type { Event } from "../events.ts";
import type { Player, State } from "../state.ts";
import { workThroughAgenda } from "./agenda.ts";
import { setCardsAside } from "./cheating.ts";
import { introduceCrises } from "./crisis.ts";
import { beginOpeningDraft } from "./draft.ts";
import { drawCard } from "./hand.ts";
import { changeMarket, dealMarket } from "./markets.ts";
import { changePlayer, type Play } from "./play.ts";

export const tableOptionsSchema = z.object({
  level: z.int().min(1).max(4).default(1),
  cheating: z.boolean().default(false),
  quick: z.boolean().default(false),
});

/** 1.1. House rule: whoever has not picked is dealt one at random. */
function seatPlayers(
  characters: readonly (string | null)[],
  random: Random,
): Player[] {
  const unpicked = shuffled(
    BILLIONAIRE_IDS.filter((id) => !characters.includes(id)),
    random,
  );
  return characters.map((picked) => ({
    billionaire: billionaireSchema.parse(picked ?? unpicked.pop()),
    facts: [rollDie(random), rollDie(random), rollDie(random)],
    assets: [],
    hand: [],
    envelope: [],
    sleeve: null,
    role: null,
    revealed: false,
    armed: true,
    drafting: [],
    stake: null,
    intent: null,
    payment: null,
  }));
}

/** 1.2. House rule: every Market starts with its Bunker Asset. */
function stockMarket(play: Play, category: Category): void {
  const { box, players } = play.state;
  const { onSale, assets } = required(box.markets[category], "Market");
  const others = shuffled(
    assets.filter((asset) => !isBunkerAsset(asset)),
    play.random,
  );
  const stock = [
    ...assets.filter(isBunkerAsset),
    ...others.splice(0, onSale - 1),
  ];
  changeMarket(play, category, { assets: stock.sort((a, b) => a - b) });
  dealMarket(play, category);

  for (const [seat, { billionaire }] of players.entries()) {
    if (box.billionaires[billionaire].needsMost !== category) continue;
    const owned = others.splice(0, lengthOf(play.state, players.length).assets);
    changePlayer(play, seat, { assets: owned.sort((a, b) => a - b) });
  }
}

/** 1.1 to 1.4, 2.1 and 3.4. House rule: the first player is chosen at random. */
export function setup(
  box: Box,
  options: Options,
  characters: readonly (string | null)[],
  random: Random,
): Position<State, Event> {
  const { level, cheating, quick } = tableOptionsSchema.parse(options);
  const first = random.below(characters.length);
  const state: State = {
    box,
    edition: box.edition,
    quick,
    level,
    cheating,
    round: 1,
    turn: { number: 0, seat: first, drawn: false, accusers: [] },
    phase: { kind: "action" },
    agenda: ["firstTurn"],
    discard: [],
    lastDealTurn: 0,
    activated: [],
    rebels: 0,
    panicked: false,
    bunker: null,
    policy: null,
    bribes: 0,
    hold: null,
    holders: [],
    fidgets: [],
    missingTurn: [],
    levelUp: null,
    players: seatPlayers(characters, random),
    markets: ALL_CATEGORIES.map(() => ({
      assets: [],
      faceUp: null,
      faceDown: [],
    })),
    deck: shuffled(box.ordinaryCards, random),
    reserve: [],
    aside: [],
    palmed: false,
  };
  const play: Play = { state, events: [], random, waiting: false };
  if (level >= 2) introduceCrises(play);
  setCardsAside(play);
  for (const category of ALL_CATEGORIES) stockMarket(play, category);
  for (const [
    seat,
    { billionaire, facts, assets },
  ] of state.players.entries()) {
    play.events.push({ type: "introduced", seat, billionaire, facts, assets });
    drawCard(play, seat);
  }
  beginOpeningDraft(play);
  workThroughAgenda(play);
  return { state, events: play.events };
}
