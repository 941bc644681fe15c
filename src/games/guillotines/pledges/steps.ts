import type { Seat } from "../../../engine/seat.ts";
import { type Choice, finished, type Step } from "../../../engine/steps.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import { categoryName } from "../content/assets.ts";
import { POLICIES, policySchema } from "../content/policies.ts";
import { choice, oneOf } from "../steps/choices.ts";
import type { View } from "../view.ts";
import { assetInFull } from "../wording/names.ts";
import { listPledges } from "./list.ts";
import { readPledge } from "./terms.ts";

interface Kind {
  readonly label: Text;
  /** Names what the promise is about, if there is a choice. */
  readonly subject?: (subject: string) => Text;
}

const policy = (id: string): Text => POLICIES[policySchema.parse(id)].name;
const market = (id: string): Text => categoryName(Number(id));
const asset = (id: string): Text => assetInFull(Number(id));

const KINDS: Readonly<Record<string, Kind>> = {
  raise: { label: "Raise at the next Bribe" },
  noRaise: { label: "Not raise at the next Bribe" },
  policy: { label: "Set a policy", subject: policy },
  noPolicy: { label: "Not set a policy", subject: policy },
  spare: { label: "No Audit or Scam this Round" },
  spareAll: { label: "No Audit or Scam on anybody this Round" },
  attack: {
    label: "Audit or Scam a rival this Round",
    subject: (id) => nameOf(Number(id)),
  },
  stayOut: { label: "Stay out of a Market this Round", subject: market },
  noBuy: { label: "Not Buy an Asset this Round", subject: asset },
  invest: { label: "Invest in a Market this Round", subject: market },
  give: { label: "Give up an Asset in Panic!", subject: asset },
};

/** The listed promises, by kind and then by subject. Those for one turn are a branch of their own. */
export function pledgeStep(
  view: View,
  by: Seat,
  to: Seat | null,
): Step<string> | null {
  const listed = listPledges(view, by, to);
  if (listed.length === 0) return null;
  const promise = (value: string, label: Text, code: string): Choice<string> =>
    choice(value, label, () =>
      finished(code, readPledge({ by, to, code }).words),
    );
  const byKind = (codes: readonly string[], time: string): Choice<string>[] =>
    Object.entries(KINDS).flatMap(([kind, { subject, ...facts }]) => {
      const label = facts.label.replace("this Round", time);
      const own = codes.filter((code) => code.split(/[:@]/)[0] === kind);
      if (subject === undefined) {
        // To the whole table there is only one way to spare, and posted buttons call it "spare".
        const value = kind === "spareAll" && to === null ? "spare" : kind;
        return own.map((code) => promise(value, label, code));
      }
      const choices = own.map((code) => {
        const [, id = ""] = code.split(/[:@]/);
        return promise(id, subject(id), code);
      });
      return own.length === 0
        ? []
        : [choice(kind, label, () => oneOf(`${label}: which?`, choices))];
    });
  const forOneTurn = listed.filter((code) => code.includes("@"));
  const others = listed.filter((code) => !code.includes("@"));
  return oneOf("What is promised?", [
    ...byKind(others, "this Round"),
    choice("turn", "For one turn only…", () =>
      oneOf("What is promised for one turn?", byKind(forOneTurn, "that turn")),
    ),
  ]);
}
