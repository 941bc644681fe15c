import type { Promised, Term, Verdict } from "../../../engine/pledges.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf } from "../../../engine/text.ts";
import {
  type Asset,
  assetName,
  assetSchema,
  type Category,
  categoryName,
  categoryOf,
  categorySchema,
} from "../content/assets.ts";
import { BILLIONAIRES } from "../content/billionaires.ts";
import {
  isSubsidy,
  POLICIES,
  type Policy,
  policySchema,
} from "../content/policies.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { isDealPossible } from "../rules/panic.ts";
import {
  isSpare,
  ownerOf,
  poorestFirst,
  progress,
  shortfall,
} from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";

type Pledged = Term<View, Move, Event>;

function keptIf(condition: boolean): Verdict {
  return condition ? "kept" : "broken";
}

/** What a promise is worth to the viewer: `toMaker` if it is their own. */
function worthOf(
  by: Seat,
  toMaker: number,
  toOthers: (view: View) => number,
): (view: View) => number {
  return (view) => (view.own?.seat === by ? toMaker : toOthers(view));
}

function raising({ by }: Promised, raises: boolean): Pledged {
  const contends = (view: View): boolean =>
    (view.own?.envelope.length ?? 0) > 0;
  return {
    words: `${raises ? "raise" : "not raise"} their envelope at the next Bribe`,
    occasion: "bribe",
    judge: (event) =>
      event.type === "envelopesOpened"
        ? keptIf(event.raised.some(({ seat }) => seat === by) === raises)
        : null,
    brokenBy(view, move) {
      if (move.type === "stake") return (move.stake !== "keep") !== raises;
      if (move.type !== "envelope" || !raises) return false;
      return (
        move.put.length === 0 &&
        move.take.length === ownOf(view).envelope.length
      );
    },
    worth: raises
      ? (view) => {
          // An empty envelope cannot be raised, so no bargain is worth promising to.
          if (view.own?.seat === by) return contends(view) ? -0.1 : -1;
          return contends(view) ? -0.2 : 0;
        }
      : worthOf(by, -0.3, (view) => (contends(view) ? 0.4 : 0.1)),
  };
}

/** What a policy set by `by` would do for the viewer. */
function policyWorth(view: View, by: Seat, policy: Policy): number {
  if (view.own === null) return 0;
  const self = selfOf(view);
  const own = view.own.seat === by;
  const rich = poorestFirst(view).slice(-2).includes(view.own.seat);
  if (isSubsidy(policy))
    return policy === BILLIONAIRES[self.billionaire].suit ? 0.6 : -0.2;
  if (policy === "repress") return view.rebels / REVOLUTION_REBELS / 2;
  if (policy === "tax") return rich ? -0.5 : 0.4;
  if (policy === "audit" && !own) return rich ? -0.6 : 0.2;
  return own ? 0.3 : 0;
}

function setting({ by }: Promised, policy: Policy, sets: boolean): Pledged {
  return {
    words: `${sets ? "set" : "not set"} ${POLICIES[policy].name} if they win the next Bribe`,
    occasion: "bribe",
    judge(event) {
      if (event.type === "envelopesOpened" && event.winner !== by)
        return "moot";
      if (event.type !== "policySet") return null;
      return event.seat === by
        ? keptIf((event.policy === policy) === sets)
        : "moot";
    },
    brokenBy: (_view, move) =>
      move.type === "policy" && (move.policy === policy) !== sets,
    worth(view) {
      const worth = policyWorth(view, by, policy);
      // Binding oneself to one policy gives up all the others.
      if (view.own?.seat === by)
        return sets ? worth - 0.4 : -Math.max(0, worth) / 2;
      return sets ? worth : -worth / 2;
    },
  };
}

function untilRoundEnds(breaks: (event: Event) => boolean): Pledged["judge"] {
  return (event) => {
    if (breaks(event)) return "broken";
    return event.type === "roundEnded" || event.type === "gameOver"
      ? "kept"
      : null;
  };
}

function assetAttacked(move: Move): Asset | null {
  if (move.type === "audit") return move.asset;
  if (move.type === "scam" || move.type === "scamArtist") return move.take;
  return move.type === "policy" ? (move.audit?.asset ?? null) : null;
}

function sparing({ by, to }: Promised): Pledged {
  const protects = (seat: Seat | null | undefined): boolean =>
    to === null || seat === to;
  return {
    words: `not Audit or Scam ${to === null ? "anybody" : nameOf(to)} this Round`,
    occasion: "round",
    judge: untilRoundEnds(
      (event) =>
        "victim" in event && event.seat === by && protects(event.victim),
    ),
    brokenBy(view, move) {
      const asset = assetAttacked(move);
      return asset !== null && protects(ownerOf(view, asset));
    },
    worth: worthOf(by, to === null ? -0.4 : -0.2, (view) =>
      view.own !== null && protects(view.own.seat)
        ? progress(selfOf(view)) / 8
        : 0,
    ),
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

function stayingOut({ by }: Promised, market: Category): Pledged {
  return {
    words: `stay out of the ${categoryName(market)} Market this Round`,
    occasion: "round",
    judge: untilRoundEnds(
      (event) =>
        "seat" in event &&
        event.seat === by &&
        marketsEntered(event).includes(market),
    ),
    brokenBy: (_view, move) => marketsEntered(move).includes(market),
    worth(view) {
      const wanted = view.own !== null && shortfall(selfOf(view), market) > 0;
      if (view.own?.seat === by) return wanted ? -0.7 : -0.1;
      return wanted ? 0.4 : 0;
    },
  };
}

function giving({ by }: Promised, asset: Asset): Pledged {
  return {
    words: `give up ${assetName(asset)} in Panic!`,
    occasion: "panic",
    judge(event) {
      switch (event.type) {
        case "panicBegan":
          return event.categories.includes(categoryOf(asset)) &&
            event.holdings[by]?.includes(asset)
            ? null
            : "moot";
        case "proposed":
          return event.seat === by && event.assets.includes(asset)
            ? "kept"
            : null;
        case "proposalAnswered":
          return event.seat === by &&
            event.accepted &&
            event.assets.includes(asset)
            ? "kept"
            : null;
        case "leftPanic":
          return event.seat === by && event.walkedAway ? "broken" : null;
        case "sacrificed":
          return event.dictator === null && event.assets.includes(asset)
            ? "kept"
            : "moot";
        case "panicFailed":
          if (event.offered.includes(asset)) return "kept";
          return event.possible && !event.scuppered ? "broken" : "moot";
        default:
          return null;
      }
    },
    brokenBy(view, move) {
      const { phase } = view;
      if (phase.kind !== "panic") return false;
      if (move.type === "done") return isDealPossible(view, phase);
      if (move.type === "propose") return !move.assets.includes(asset);
      if (move.type !== "answerProposal") return move.type === "walkAway";
      return (
        !move.accept &&
        phase.proposals.some(
          ({ number, assets }) =>
            number === move.number && assets.includes(asset),
        )
      );
    },
    worth(view) {
      if (view.own?.seat !== by) return view.rebels / REVOLUTION_REBELS / 2;
      return isSpare(selfOf(view), asset) ? -0.1 : -0.6;
    },
  };
}

function termFor(promised: Promised): Pledged {
  const [kind, subject] = promised.code.split(":");
  switch (kind) {
    case "raise":
    case "noRaise":
      return raising(promised, kind === "raise");
    case "policy":
    case "noPolicy":
      return setting(promised, policySchema.parse(subject), kind === "policy");
    case "spare":
      return sparing(promised);
    case "stayOut":
      return stayingOut(promised, categorySchema.parse(Number(subject)));
    case "give":
      return giving(promised, assetSchema.parse(Number(subject)));
    default:
      throw new Error(`Unknown pledge ${promised.code}`);
  }
}

/** A promise whose occasion has not come by the end of the game never will be tested. */
export function readPledge(promised: Promised): Pledged {
  const term = termFor(promised);
  return {
    ...term,
    judge: (event) =>
      term.judge(event) ?? (event.type === "gameOver" ? "moot" : null),
  };
}
