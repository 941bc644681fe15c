import { required } from "../../engine/result.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import type { Asset } from "./content/assets.ts";
import type { Billionaire } from "./content/billionaires.ts";
import type { Card } from "./content/cards.ts";
import type { Role } from "./content/roles.ts";
import type { Phase, PhaseOf } from "./phase.ts";
import { deckRounding } from "./rules/cheating.ts";
import { playerAt } from "./rules/standing.ts";
import { wealthOf } from "./rules/wealth.ts";
import type { Common, Market, Player, Secrets, State } from "./state.ts";

export interface PlayerView {
  readonly billionaire: Billionaire;
  readonly facts: readonly number[];
  readonly assets: readonly Asset[];
  readonly handCount: number;
  readonly envelopeCount: number;
  readonly hasRole: boolean;
  readonly revealed: boolean;
  /** Only once it is revealed or the game is over, even to its holder: see `View.own`. */
  readonly role: Role | null;
  /** Only once the game is over. */
  readonly envelope: readonly Card[] | null;
  /** Only once it has decided a quick game. */
  readonly wealth: readonly number[] | null;
}

interface FaceDownView {
  /** Known only to its investor. */
  readonly card: Card | null;
  readonly investor: Seat | null;
}

export interface MarketView {
  readonly assets: readonly Asset[];
  /** `null` while the Market is closed. */
  readonly faceUp: Card | null;
  readonly faceDown: readonly FaceDownView[];
}

export interface Own extends Secrets {
  readonly seat: Seat;
  readonly palmed: boolean;
}

export interface View extends Common {
  /** `null` for a spectator. */
  readonly own: Own | null;
  readonly players: readonly PlayerView[];
  /** By category. */
  readonly markets: readonly MarketView[];
  /** Rounded up to a multiple of `deckRounding`. */
  readonly deckCount: number;
  /** How many Crises are not yet in play. */
  readonly reserveCount: number;
}

function viewPlayer({ box, phase }: State, player: Player): PlayerView {
  const over = phase.kind === "over";
  return {
    billionaire: player.billionaire,
    facts: player.facts,
    assets: player.assets,
    handCount: player.hand.length,
    envelopeCount: player.envelope.length,
    hasRole: player.role !== null,
    revealed: player.revealed,
    role: player.revealed || over ? player.role : null,
    envelope: over ? player.envelope : null,
    wealth:
      over && phase.ending.kind === "richest" ? wealthOf(box, player) : null,
  };
}

function viewMarket(market: Market, viewer: Viewer): MarketView {
  return {
    assets: market.assets,
    faceUp: market.faceUp,
    faceDown: market.faceDown.map(({ card, investor }) => ({
      card: investor !== null && investor === viewer ? card : null,
      investor,
    })),
  };
}

function viewOwn(state: State, viewer: Viewer): Own | null {
  const player = viewer === null ? undefined : state.players[viewer];
  if (viewer === null || player === undefined) return null;
  return {
    seat: viewer,
    hand: player.hand,
    envelope: player.envelope,
    sleeve: player.sleeve,
    role: player.role,
    armed: player.armed,
    drafting: player.drafting,
    stake: player.stake,
    intent: player.intent,
    payment: player.payment,
    palmed: state.palmed && state.turn.seat === viewer,
  };
}

export function viewOf(state: State, viewer: Viewer): View {
  const rounding = deckRounding(state);
  return {
    box: state.box,
    edition: state.edition,
    quick: state.quick,
    level: state.level,
    cheating: state.cheating,
    round: state.round,
    turn: state.turn,
    phase: state.phase,
    agenda: state.agenda,
    discard: state.discard,
    lastDealTurn: state.lastDealTurn,
    activated: state.activated,
    rebels: state.rebels,
    panicked: state.panicked,
    bunker: state.bunker,
    policy: state.policy,
    bribes: state.bribes,
    hold: state.hold,
    holders: state.holders,
    fidgets: state.fidgets,
    missingTurn: state.missingTurn,
    levelUp: state.levelUp,
    own: viewOwn(state, viewer),
    players: state.players.map((player) => viewPlayer(state, player)),
    markets: state.markets.map((market) => viewMarket(market, viewer)),
    deckCount: Math.ceil(state.deck.length / rounding) * rounding,
    reserveCount: state.reserve.length,
  };
}

export function ownOf(view: View): Own {
  return required(view.own, "seat's own view");
}

/** The viewer's own line in `players`. */
export function selfOf(view: View): PlayerView {
  return playerAt(view, ownOf(view).seat);
}

/** The viewer's Role, while its power is still to be used. */
export function unrevealedRole(view: View): Role | null {
  return selfOf(view).revealed ? null : ownOf(view).role;
}

export function phaseOf<Kind extends Phase["kind"]>(
  { phase }: View,
  kind: Kind,
): PhaseOf<Kind> {
  if (phase.kind !== kind)
    throw new Error(`Expected the ${kind} phase, not ${phase.kind}`);
  return phase as PhaseOf<Kind>;
}
