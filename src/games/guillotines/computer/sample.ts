import { pickOne, type Random, shuffled } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { cardFacts, rolesAt } from "../content/box.ts";
import { type Card, suitOf } from "../content/cards.ts";
import type { Role } from "../content/roles.ts";
import { cardsAsSeenBy } from "../odds.ts";
import { cardsSetAside } from "../rules/cheating.ts";
import { rolesDue } from "../rules/draft.ts";
import { without } from "../rules/hand.ts";
import { playerAt, shortfall } from "../rules/standing.ts";
import type { Player, State } from "../state.ts";
import { ownOf, type View } from "../view.ts";

type Preference = (card: Card) => boolean;

/** How many cards are looked through for one that a rival was likelier to have chosen. */
const LOOKS = 8;

/** Takes the last card of the pile or, if one is near the top, the last that suits. */
function deal(pile: Card[], suits?: Preference, looks = LOOKS): Card {
  const liked = suits ? pile.findLastIndex(suits) : -1;
  const at =
    liked >= Math.max(0, pile.length - looks) ? liked : pile.length - 1;
  return required(pile.splice(at, 1)[0], "unseen card");
}

/** People invest their own suit where they mean to buy, and anything else where they don't. */
function investorPreference(
  view: View,
  investor: Seat,
  market: number,
): Preference {
  const player = playerAt(view, investor);
  const { suit } = view.box.billionaires[player.billionaire];
  const meansToBuy = shortfall(view.box, player, market) > 0;
  return (card) => (suitOf(card) === suit) === meansToBuy;
}

function seatRivals(
  view: View,
  envelopes: readonly Card[][],
  pile: Card[],
  roles: Role[],
  random: Random,
): Player[] {
  const { seat, palmed: _, ...secrets } = ownOf(view);
  const { phase } = view;
  return view.players.map((shown, each): Player => {
    const { billionaire, facts, assets, revealed } = shown;
    if (each === seat)
      return { ...secrets, billionaire, facts, assets, revealed };
    const hasStaked = phase.kind === "bribe" && phase.decided.includes(each);
    const isDrafting = phase.kind === "draft" && phase.seats.includes(each);
    return {
      hand: Array.from({ length: shown.handCount }, () => deal(pile)),
      envelope: envelopes[each] ?? [],
      sleeve: null,
      role:
        shown.role ?? (shown.hasRole ? required(roles.pop(), "Role") : null),
      armed: true,
      drafting: isDrafting ? roles.splice(0, rolesDue(view, each)) : [],
      intent: null,
      stake: hasStaked
        ? pickOne(["keep", "raise", "raise"] as const, random)
        : null,
      payment: null,
      billionaire,
      facts,
      assets,
      revealed,
    };
  });
}

/**
 * Deals out whatever the viewer cannot see, for a decision of their own. Rivals are taken to have
 * nothing up their sleeves, and payments that they have sealed are left out.
 */
export function sampler(view: View): (random: Random) => State {
  const { own: _, players, markets, deckCount, reserveCount, ...common } = view;
  const own = ownOf(view);
  const { seen, ordinary } = cardsAsSeenBy(view);
  const crises =
    view.level < 2
      ? []
      : view.box.crisisCards.filter((card) => !seen.includes(card));
  const known = [
    ...own.drafting,
    ...players.map(({ role }, seat) => (seat === own.seat ? own.role : role)),
  ];
  const roles = required(
    without(
      rolesAt(view.box, view.level),
      known.filter((role) => role !== null),
    ),
    "Roles",
  );

  return (random) => {
    const sealable = shuffled(ordinary, random);
    const envelopes = players.map(({ envelopeCount }, seat) =>
      Array.from({ length: seat === own.seat ? 0 : envelopeCount }, () =>
        deal(sealable, (card) => cardFacts(view.box, card).score === 1, 3),
      ),
    );
    const reserve = shuffled(crises, random);
    const pile = shuffled(
      [...sealable, ...reserve.splice(reserveCount)],
      random,
    );
    const seated = seatRivals(
      view,
      envelopes,
      pile,
      shuffled(roles, random),
      random,
    );
    const dealt = markets.map(({ assets, faceUp, faceDown }) => ({
      assets,
      faceUp,
      faceDown: faceDown.map(({ card, investor }) => ({
        card: card ?? (investor === null ? deal(pile) : null),
        investor,
      })),
    }));
    const stocked = dealt.map(({ assets, faceUp, faceDown }, market) => ({
      assets,
      faceUp,
      faceDown: faceDown.map(({ card, investor }) => ({
        card:
          card ??
          deal(
            pile,
            investorPreference(view, required(investor, "investor"), market),
          ),
        investor,
      })),
    }));
    const deck = shuffled(pile, random);
    const aside = deck.splice(
      0,
      Math.max(0, cardsSetAside(view) - Number(own.sleeve !== null)),
    );
    return {
      ...common,
      players: seated,
      markets: stocked,
      deck,
      aside,
      reserve,
      palmed: own.palmed,
    };
  };
}
