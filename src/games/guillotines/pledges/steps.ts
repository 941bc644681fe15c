import type { Seat } from "../../../engine/seat.ts";
import { type Choice, finished, type Step } from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  categoryName,
  categoryOf,
} from "../content/assets.ts";
import { POLICIES, POLICY_IDS } from "../content/policies.ts";
import { playerAt } from "../rules/standing.ts";
import { choice, oneOf } from "../steps/choices.ts";
import type { View } from "../view.ts";
import { assetInFull } from "../wording/names.ts";
import { readPledge } from "./terms.ts";

function givable(view: View, by: Seat): readonly Asset[] {
  const { assets } = playerAt(view, by);
  const { phase } = view;
  if (phase.kind !== "panic")
    return view.level >= 2 && !view.panicked ? assets : [];
  return phase.walkedAway.includes(by)
    ? []
    : assets.filter((asset) => phase.categories.includes(categoryOf(asset)));
}

export function pledgeStep(
  view: View,
  by: Seat,
  to: Seat | null,
): Step<string> | null {
  if (view.phase.kind === "over") return null;
  const promise = (value: string, label: Text, code: string): Choice<string> =>
    choice(value, label, () =>
      finished(code, readPledge({ by, to, code }).words),
    );
  const branch = (
    kind: string,
    label: Text,
    subjects: readonly (readonly [string | number, Text])[],
  ): Choice<string>[] => {
    const choices = subjects.map(([subject, name]) =>
      promise(String(subject), name, `${kind}:${subject}`),
    );
    return choices.length === 0
      ? []
      : [choice(kind, label, () => oneOf(`${label}: which?`, choices))];
  };
  const policies = POLICY_IDS.map(
    (policy) => [policy, POLICIES[policy].name] as const,
  );
  const bribes = [
    promise("raise", "Raise at the next Bribe", "raise"),
    promise("noRaise", "Not raise at the next Bribe", "noRaise"),
    ...branch("policy", "Set a policy", policies),
    ...branch("noPolicy", "Not set a policy", policies),
  ];
  return oneOf("What is promised?", [
    ...(view.level === 4 ? bribes : []),
    promise("spare", "No Audit or Scam this Round", "spare"),
    ...branch(
      "stayOut",
      "Stay out of a Market this Round",
      ALL_CATEGORIES.map((market) => [market, categoryName(market)]),
    ),
    ...branch(
      "give",
      "Give up an Asset in Panic!",
      givable(view, by).map((asset) => [asset, assetInFull(asset)]),
    ),
  ]);
}
