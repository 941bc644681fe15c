import type { Promised } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { isSubsidy, POLICIES, type Policy } from "../content/policies.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { totalOf } from "../rules/hand.ts";
import { playerAt, poorestFirst, poorestSeat } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import type { DeedSpan } from "./spans.ts";
import { within } from "./spans.ts";
import { type GuillotinesPromise, keptIf, wont } from "./types.ts";

export function raising({ by }: Promised, raises: boolean): GuillotinesPromise {
  const contends = (view: View): boolean =>
    (view.own?.envelope.length ?? 0) > 0;
  const couldRaise = (view: View): boolean =>
    view.phase.kind === "bribe" && playerAt(view, by).envelopeCount > 0;
  return {
    mine: `${raises ? "I'll" : "I won't"} raise at the next Bribe`,
    yours: `you ${raises ? "raise" : "don't raise"} at the next Bribe`,
    abstains: !raises,
    occasion: "bribe",
    isTested: couldRaise,
    judge(event, { before }) {
      if (event.type !== "envelopesOpened") return null;
      if (!raises && !couldRaise(before)) return "moot";
      return keptIf(event.raised.some(({ seat }) => seat === by) === raises);
    },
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
      : (view) => {
          if (view.own?.seat !== by) return contends(view) ? 0.2 : 0.04;
          return -0.04 - 0.04 * totalOf(view, view.own.envelope);
        },
  };
}

/** As far as anybody can tell from the envelopes. With none raised, the Poorest sets it. */
export function chanceToSetPolicy(view: View, seat: Seat): number {
  if (view.phase.kind === "policy") return Number(view.phase.seat === seat);
  const contenders = view.players.filter(
    ({ envelopeCount }) => envelopeCount > 0,
  ).length;
  if (playerAt(view, seat).envelopeCount > 0) return 0.8 / contenders;
  return contenders === 0 && poorestSeat(view) === seat ? 0.4 : 0;
}

/** What a policy set by `by` would do for the viewer. */
function policyWorth(view: View, by: Seat, policy: Policy): number {
  if (view.own === null) return 0;
  const self = selfOf(view);
  const own = view.own.seat === by;
  const rich = poorestFirst(view).slice(-2).includes(view.own.seat);
  if (isSubsidy(policy))
    return policy === view.box.billionaires[self.billionaire].suit
      ? 0.3
      : -0.05;
  if (policy === "repress") return view.rebels / REVOLUTION_REBELS / 2;
  if (policy === "tax") return rich ? -0.5 : 0.4;
  if (policy === "audit" && !own) return rich ? -0.6 : 0.2;
  return own ? 0.3 : 0;
}

export function setting(
  { by }: Promised,
  policy: Policy,
  sets: boolean,
): GuillotinesPromise {
  const { name } = POLICIES[policy];
  return {
    mine: `${sets ? "I'll" : "I won't"} set ${name} should I win the Bribe`,
    yours: `you ${sets ? "set" : "don't set"} ${name} should you win the Bribe`,
    abstains: !sets,
    occasion: "bribe",
    isTested: ({ phase }) => phase.kind === "policy" && phase.seat === by,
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
      const chance = chanceToSetPolicy(view, by);
      if (view.own?.seat !== by) return chance * (sets ? worth : -worth / 2);
      // It may yet fill its envelope.
      return (
        Math.max(0.3, chance) * (sets ? worth - 0.4 : -Math.max(0, worth) / 2)
      );
    },
  };
}

/** A promise not to do something at the next Bribe, made for every Bribe within a span. */
export function atEveryBribe(
  span: DeedSpan,
  by: Seat,
  once: GuillotinesPromise,
  deed: Text,
): GuillotinesPromise {
  const promise = within(span, by, {
    forbidden: true,
    offTurn: true,
    say: () => wont(deed),
    isEvent: (event, before) =>
      once.judge(event, { before, events: [event], tested: true }) === "broken",
    isMove: once.brokenBy,
    isPossible: once.isTested,
    // A Round has about two Bribes.
    worth: (view) => 2 * once.worth(view),
  });
  return { ...promise, occasion: once.occasion };
}
