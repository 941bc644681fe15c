import type { Seat } from "../../../engine/seat.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import { assetName } from "../content/assets.ts";
import type { Duty } from "../phase.ts";
import { talksHolder } from "../rules/bribe.ts";
import { dutyOf } from "../rules/duties.ts";
import { isDealPossible, type Panic, unansweredBy } from "../rules/panic.ts";
import type { View } from "../view.ts";

const DUTIES: Readonly<Record<Duty["kind"], Text>> = {
  emergency: "return an Asset",
  tax: "pay your taxes",
  keepRole: "keep your Role?",
  discard: "discard down to your hand limit",
};

function askInPanic(view: View, panic: Panic, seat: Seat): Text {
  const numbers = unansweredBy(view, panic, seat).map(({ number }) =>
    String(number),
  );
  if (numbers.length === 1) return `accept proposal ${numbers[0]}?`;
  if (numbers.length > 1) return `answer proposals ${listOf(numbers)}`;
  return isDealPossible(view, panic)
    ? "propose a sacrifice?"
    : "no deal is left: are you done?";
}

export function ask(view: View, seat: Seat): Text {
  const { phase } = view;
  switch (phase.kind) {
    case "action":
    case "over":
      return "your turn";
    case "gamed":
      return "buy with Game the Market?";
    case "envelope":
      return "anything for your envelope?";
    case "scamArtist":
      return `trade ${assetName(phase.wanted)}, or lose it?`;
    case "penalty":
      return `choose an Asset for ${nameOf(phase.owner)} to lose`;
    case "claim":
      return `accuse ${nameOf(phase.win.winner)}, or let them win?`;
    case "dig":
      return "take a discarded card";
    case "draft":
      return "choose a Role";
    case "duties":
      return DUTIES[dutyOf(phase, seat)?.kind ?? "discard"];
    case "panic":
      return askInPanic(view, phase, seat);
    case "bribe":
      return talksHolder(view) === seat
        ? "end the talks?"
        : "raise your envelope?";
    case "policy":
      return "set the policy";
  }
}
