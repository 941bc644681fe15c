import type { Promised, Voices } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import {
  type Asset,
  type Category,
  categoryName,
  categoryOf,
  isBunkerAsset,
} from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import { AUDIT, SCAM } from "../content/cards.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import { isOnSale, isOpen, marketAt, openMarkets } from "../rules/markets.ts";
import { barterFor } from "../rules/ownership.ts";
import { isOnTurn } from "../rules/play.ts";
import {
  ownerOf,
  playerAt,
  progress,
  shortfall,
  wouldWin,
} from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { anyOf, toHearer, will, wont, worthOf } from "./types.ts";

/** Something that a player can do on their turn, and so can promise to do or to leave undone. */
export interface Deed {
  /** Whether the promise is to leave it undone. */
  readonly forbidden: boolean;
  /** It is no part of a turn, so it has no form for one turn, and `isEvent` checks who did it. */
  readonly offTurn?: boolean;
  readonly needsHiddenCard?: boolean;
  /** The Market or the Asset that it is about, if several could be named in one breath. */
  readonly subject?: Text;
  /** The promise, without its time. */
  say(subjects: readonly Text[]): Voices;
  /** Whether a public event of the promiser's is this deed. */
  isEvent(event: Event, before: View): boolean;
  isMove(view: View, move: Move): boolean;
  /** Whether the position leaves the promiser the choice of doing it now, given the right cards. */
  isPossible(view: View): boolean;
  /** What the promise is worth to the viewer, if it is for the whole Round. */
  worth(view: View): number;
}

/** Whether the seat has yet to take its action, in a turn that has begun. */
export function isActing(view: View, seat: Seat): boolean {
  return isOnTurn(view, seat) || isOnTurn(view, seat, "gamed");
}

export function viewerNeeds(view: View, market: Category): boolean {
  return view.own !== null && shortfall(view.box, selfOf(view), market) > 0;
}

function assetAttacked(move: Move): Asset | null {
  if (move.type === "audit") return move.asset;
  if (move.type === "scam" || move.type === "scamArtist") return move.take;
  return move.type === "policy" ? (move.audit?.asset ?? null) : null;
}

/** An Audit or a Scam by any means, on `victim` or, if that is `null`, on anybody. */
function attack(
  by: Seat,
  victim: Seat | null,
): Pick<Deed, "isEvent" | "isMove" | "isPossible"> {
  const isVictim = (seat: Seat | null): boolean =>
    seat !== by && (victim === null || seat === victim);
  return {
    isEvent: (event) => "victim" in event && isVictim(event.victim),
    isMove(view, move) {
      const asset = assetAttacked(move);
      return asset !== null && isVictim(ownerOf(view, asset));
    },
    isPossible(view) {
      const { phase, players } = view;
      const setsPolicy = phase.kind === "policy" && phase.seat === by;
      return (
        (isOnTurn(view, by) || setsPolicy) &&
        players.some(({ assets }, seat) => isVictim(seat) && assets.length > 0)
      );
    },
  };
}

/** `spared` is whoever the promise is made to or, if it is `null`, everybody. */
export function sparing(by: Seat, spared: Seat | null): Deed {
  return {
    ...attack(by, spared),
    forbidden: true,
    say: () =>
      toHearer(({ them }) =>
        wont(`Audit or Scam ${spared === null ? "anybody" : them}`),
      ),
    worth(view) {
      if (view.own === null) return 0;
      const lead = progress(view.box, selfOf(view));
      if (view.own.seat !== by)
        return (spared ?? view.own.seat) === view.own.seat
          ? 0.1 + lead / 25
          : 0;
      if (spared === null) return -0.4;
      if (view.players.length === 2) return -0.15;
      // There are others to attack, so it costs little unless this is the one to stop.
      const behind = progress(view.box, playerAt(view, spared)) - lead;
      return -0.05 - 0.05 * Math.max(0, behind);
    },
  };
}

function holdsMeansToAttack(view: View, victim: Seat): boolean {
  const { seat, hand } = ownOf(view);
  const loser = playerAt(view, victim);
  const canScam = (take: Asset): boolean =>
    barterFor(view, seat, take).some(
      (give) => !wouldWin(view.box, loser, give, take),
    );
  return loser.assets.some(
    (asset) => hand.includes(AUDIT) || (hand.includes(SCAM) && canScam(asset)),
  );
}

export function attacking({ by, to }: Promised, victim: Seat): Deed {
  return {
    ...attack(by, victim),
    forbidden: false,
    needsHiddenCard: true,
    say: () =>
      toHearer(({ them }) =>
        will(`Audit or Scam ${victim === to ? them : nameOf(victim)}`),
      ),
    worth(view) {
      const threat = progress(view.box, playerAt(view, victim)) / 8;
      if (view.own?.seat === victim) return -1;
      // Few hands hold the card for it.
      if (view.own?.seat !== by) return threat / 4;
      return holdsMeansToAttack(view, victim) ? threat - 0.55 : -1;
    },
  };
}

function marketsEntered(deed: Move | Event): readonly Category[] {
  switch (deed.type) {
    case "buy":
    case "bought":
      return [categoryOf(deed.asset)];
    case "invest":
    case "invested":
    case "exchange":
    case "exchanged":
      return [deed.market];
    case "swap":
    case "swapped":
      return deed.markets;
    case "broker":
      return [categoryOf(deed.take)];
    case "brokered":
      return [categoryOf(deed.took)];
    default:
      return [];
  }
}

/** Giving up a needed Market costs less, the more others there are to get on with. */
function costOfForgoing(view: View): number {
  const needed = openMarkets(view).filter((market) =>
    viewerNeeds(view, market),
  );
  return 0.9 / Math.max(1, needed.length) ** 1.3;
}

export function stayingOut(by: Seat, market: Category): Deed {
  // Nobody may pass. Acting elsewhere takes a card and one other Market, or two to swap between.
  const isForced = (view: View): boolean =>
    isOnTurn(view, by) &&
    openMarkets(view).length <= (hasCardToPlay(view, by) ? 1 : 2);
  return {
    forbidden: true,
    subject: categoryName(market),
    say: (names) => will(`stay out of ${listOf(names)}`),
    isEvent: (event) => marketsEntered(event).includes(market),
    isMove: (_view, move) => marketsEntered(move).includes(market),
    isPossible: (view) =>
      isActing(view, by) && isOpen(view, market) && !isForced(view),
    worth(view) {
      const wanted = viewerNeeds(view, market);
      if (view.own?.seat !== by) return wanted ? 0.25 : 0;
      // Nobody may pass, so with few other Markets open the promise may become impossible to keep.
      const others = openMarkets(view).filter((open) => open !== market);
      if (others.length < 2) return -1;
      return wanted ? -costOfForgoing(view) : -0.05;
    },
  };
}

/** Whether the seat holds a card, or may yet draw one in this turn. */
function hasCardToPlay(view: View, seat: Seat): boolean {
  return (
    playerAt(view, seat).handCount > 0 ||
    (!view.turn.drawn && view.deckCount > 0)
  );
}

/** A Buy that is lost is a Buy all the same. */
export function notBuying(box: Box, by: Seat, asset: Asset): Deed {
  const market = categoryOf(asset);
  return {
    forbidden: true,
    subject: assetName(box, asset),
    say: (names) => wont(`Buy ${anyOf(names)}`),
    isEvent: (event) => event.type === "bought" && event.asset === asset,
    isMove: (_view, move) => move.type === "buy" && move.asset === asset,
    isPossible: (view) =>
      isActing(view, by) && isOnSale(view, asset) && hasCardToPlay(view, by),
    worth(view) {
      const isOwn = view.own?.seat === by;
      if (!viewerNeeds(view, market) || !isOnSale(view, asset))
        return isOwn ? -0.05 : 0;
      // Another Asset of the Market serves as well, unless there is none or this one is for the Bunker.
      if (marketAt(view, market).assets.length === 1)
        return isOwn ? -0.7 : 0.25;
      const bunker = view.level >= 3 && isBunkerAsset(asset) ? 0.1 : 0;
      return isOwn ? -0.1 - bunker : 0.05 + bunker;
    },
  };
}

export function buyingIn(by: Seat, market: Category): Deed {
  return {
    forbidden: false,
    subject: categoryName(market),
    say: (names) => will(`Buy in ${listOf(names)}`),
    isEvent: (event) =>
      event.type === "bought" && categoryOf(event.asset) === market,
    isMove: (_view, move) =>
      move.type === "buy" && categoryOf(move.asset) === market,
    isPossible: (view) =>
      isActing(view, by) && isOpen(view, market) && hasCardToPlay(view, by),
    worth(view) {
      const wanted = viewerNeeds(view, market);
      if (view.own?.seat === by) return wanted ? -0.1 : -0.6;
      return wanted ? -0.4 : 0;
    },
  };
}

export function notBuyingIn(by: Seat, market: Category): Deed {
  return {
    ...buyingIn(by, market),
    forbidden: true,
    say: (names) => wont(`Buy in ${anyOf(names)}`),
    worth(view) {
      const wanted = viewerNeeds(view, market);
      if (view.own?.seat === by) return wanted ? -costOfForgoing(view) : -0.05;
      return wanted ? 0.2 : 0;
    },
  };
}

export function investing(by: Seat, market: Category): Deed {
  return {
    forbidden: false,
    subject: categoryName(market),
    say: (names) => will(`Invest in ${listOf(names)}`),
    isEvent: (event) => event.type === "invested" && event.market === market,
    isMove: (_view, move) => move.type === "invest" && move.market === market,
    isPossible: (view) =>
      isOnTurn(view, by) && isOpen(view, market) && hasCardToPlay(view, by),
    worth(view) {
      // A card of unknown suit is most likely to raise the price for whoever buys there.
      const cost = viewerNeeds(view, market) ? 0.2 : 0;
      if (view.own?.seat === by) return isOpen(view, market) ? -0.3 - cost : -1;
      const hindered = view.players.flatMap((player, seat) =>
        seat !== view.own?.seat && shortfall(view.box, player, market) > 0
          ? progress(view.box, player) / 40
          : [],
      );
      return Math.max(0, ...hindered) - cost;
    },
  };
}

export function notInvesting(by: Seat, market: Category): Deed {
  return {
    ...investing(by, market),
    forbidden: true,
    say: (names) => wont(`Invest in ${anyOf(names)}`),
    worth: worthOf(by, -0.08, (view) => (viewerNeeds(view, market) ? 0.1 : 0)),
  };
}
