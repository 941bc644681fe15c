import type { Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import type { Audit } from "../moves.ts";
import { assetsOnSale } from "../rules/markets.ts";
import { barterFor } from "../rules/ownership.ts";
import { wouldWin } from "../rules/standing.ts";
import { ownOf, phaseOf, selfOf, unrevealedRole } from "../view.ts";
import type { Idea } from "./idea.ts";
import type { StyledView } from "./style.ts";
import { worthOfChange, worthOfReturn, worthOnSale } from "./worth.ts";

/** A Role's one use should not go for less than this. */
const ROLE_IN_HAND = 0.25;

function forRivalAssets<T>(
  view: StyledView,
  ideas: (victim: Seat, asset: Asset) => T[],
): T[] {
  const { seat } = ownOf(view);
  const all: T[] = [];
  for (const [victim, { assets }] of view.players.entries()) {
    if (victim === seat) continue;
    for (const asset of assets) all.push(...ideas(victim, asset));
  }
  return all;
}

/** The viewer gets `take` from the victim, who gets `give`. */
function worthOfTrade(
  view: StyledView,
  victim: Seat,
  take: Asset,
  give: Asset | null,
): number {
  return (
    worthOfChange(view, ownOf(view).seat, take, give) +
    worthOfChange(view, victim, give, take)
  );
}

/** For the card and the policy alike. */
export function audits(view: StyledView): { audit: Audit; merit: number }[] {
  const isGangster = unrevealedRole(view) === "gangster";
  return forRivalAssets(view, (victim, asset) => {
    const plain = {
      audit: { asset, gangster: false },
      merit: worthOfReturn(view, victim, asset),
    };
    if (!isGangster || wouldWin(view.box, selfOf(view), asset, null))
      return [plain];
    const merit = worthOfTrade(view, victim, asset, null) - ROLE_IN_HAND / 2;
    return [plain, { audit: { asset, gangster: true }, merit }];
  });
}

export function scamIdeas(view: StyledView): Idea[] {
  return forRivalAssets(view, (victim, take) =>
    barterFor(view, ownOf(view).seat, take).map((give) => ({
      move: { type: "scam", take, give },
      merit: worthOfTrade(view, victim, take, give),
    })),
  );
}

/** The victim chooses, so a demand is worth whichever answer suits the Scam Artist less. */
function scamArtistIdeas(view: StyledView): Idea[] {
  const { assets } = selfOf(view);
  return forRivalAssets(view, (victim, take) => {
    const refused = worthOfReturn(view, victim, take);
    return (assets.length > 0 ? assets : [null]).map((give) => ({
      move: { type: "scamArtist", take, give },
      merit:
        give === null
          ? refused
          : Math.min(refused, worthOfTrade(view, victim, take, give)),
    }));
  });
}

function brokerIdeas(view: StyledView): Idea[] {
  const { seat } = ownOf(view);
  return assetsOnSale(view).flatMap((take) =>
    barterFor(view, seat, take).map((give) => ({
      move: { type: "broker", take, give },
      merit:
        worthOfChange(view, seat, take, give) +
        worthOnSale(view, give) -
        worthOnSale(view, take),
    })),
  );
}

/** Revealing is free, so each merit is what the power adds to the action that follows. */
export function powerIdeas(view: StyledView): Idea[] {
  const role = unrevealedRole(view);
  if (role === "banker") return [{ move: { type: "banker" }, merit: 1 }];
  if (role !== "scamArtist" && role !== "powerBroker") return [];
  const ideas =
    role === "scamArtist" ? scamArtistIdeas(view) : brokerIdeas(view);
  return ideas.map(({ move, merit }) => ({
    move,
    merit: merit - ROLE_IN_HAND,
  }));
}

export function scamAnswers(view: StyledView): Idea[] {
  const { victim, wanted, offered } = phaseOf(view, "scamArtist");
  return [
    {
      move: { type: "answerScam", trade: false },
      merit: worthOfReturn(view, victim, wanted),
    },
    {
      move: { type: "answerScam", trade: true },
      merit: worthOfTrade(view, view.turn.seat, offered, wanted),
    },
  ];
}
