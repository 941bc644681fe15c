import type { Seat } from "../../../engine/seat.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import type { TableCaption } from "../../../engine/wording.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { assetName } from "../content/box.ts";
import type { Duty } from "../phase.ts";
import { mayHold, talksHolder } from "../rules/bribe.ts";
import { dutyOf } from "../rules/duties.ts";
import {
  consentLacking,
  isDealPossible,
  type Panic,
  unansweredBy,
} from "../rules/panic.ts";
import { playerAt, poorestSeat, progress } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import {
  assetNames,
  cardName,
  needsText,
  rebelsText,
  roundText,
  seatNames,
} from "./names.ts";
import { noDealText, PANIC_GROUPS } from "./panic.ts";
import { endingLines } from "./table.ts";

type Buttons = NonNullable<TableCaption["buttons"]>;

/** The picture marks the slots in question, so several are named without them. */
function nearlyWinning(view: View): Text[] {
  const seats = [...view.players.keys()].filter(
    (seat) => progress(view.box, playerAt(view, seat)) === ASSETS_TO_WIN - 1,
  );
  const [only, ...others] = seats;
  if (only === undefined) return [];
  return others.length === 0
    ? [
        `⚠️ ${nameOf(only)} needs only **${needsText(view.box, playerAt(view, only))}**.`,
      ]
    : [`⚠️ One short: ${seatNames(seats)}.`];
}

function panicCaption(view: View, panic: Panic): Text[] {
  const noDeal = noDealText(view, panic);
  if (noDeal !== null)
    return view.level >= 3
      ? [noDeal, "Only a Power Broker could force one."]
      : [noDeal];
  const latest = panic.proposals.at(-1);
  if (latest === undefined)
    return ["😱 Agree who gives up what, or nobody does."];
  // The picture has every proposal, and who has answered it.
  return [
    `**Proposal ${latest.number}**: ${assetNames(view.box, latest.assets)}.`,
  ];
}

/** The first three that somebody could use, which fill a line. The panel has them all. */
function panicButtons(view: View, panic: Panic): Buttons {
  const { propose, accept, decline, done, walkAway } = PANIC_GROUPS;
  const unanswered = panic.proposals.some((proposal) =>
    consentLacking(view, proposal).some(
      (seat) => !proposal.declined.includes(seat),
    ),
  );
  return [
    ...(isDealPossible(view, panic) ? [propose] : []),
    ...(unanswered ? [accept, decline] : []),
    done,
    walkAway,
  ]
    .slice(0, 3)
    .map(({ id, label }) => ({ label, group: id }));
}

export function tableCaption(view: View): TableCaption {
  const { phase } = view;
  if (phase.kind === "over")
    return { title: "Game over", lines: endingLines(view, phase.ending) };
  const title = `Billionaires & Guillotines · ${roundText(view)}`;
  if (phase.kind === "panic")
    return {
      title: `Panic! · ${rebelsText(view.rebels)}`,
      lines: panicCaption(view, phase),
      buttons: panicButtons(view, phase),
    };
  if (phase.kind === "claim")
    return {
      title,
      lines: [`⚠️ ${nameOf(phase.win.winner)} wins, unless caught cheating.`],
    };
  const holder = talksHolder(view);
  const lines = nearlyWinning(view);
  if (holder !== null)
    lines.push(
      `${nameOf(holder)} holds ${phase.kind === "bribe" ? "this" : "the next"} Bribe for talks.`,
    );
  if (phase.kind !== "bribe") return { title, lines };
  return {
    title,
    lines: [
      ...lines,
      `If nobody raises, ${nameOf(poorestSeat(view))} chooses.`,
    ],
    buttons: view.players.some((_, seat) => mayHold(view, seat))
      ? [{ label: "Hold for talks", group: "hold" }]
      : [],
  };
}

export function handCaption(view: View): Text[] {
  const self = selfOf(view);
  if (view.phase.kind === "over")
    return [
      `You ended with ${progress(view.box, self)} of your ${ASSETS_TO_WIN} Assets.`,
    ];
  const { hand } = ownOf(view);
  return [
    `Hand: **${hand.length === 0 ? "empty" : hand.map((card) => cardName(view.box, card)).join(", ")}**`,
    `★ Need: ${needsText(view.box, self).replace(" and ", ", ")}`,
  ];
}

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
      return `trade ${assetName(view.box, phase.wanted)}, or lose it?`;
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
