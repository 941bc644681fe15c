import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Embed, Section } from "../../../engine/wording.ts";
import { boxLabel } from "../../../engine/wording.ts";
import {
  ALL_CATEGORIES,
  type Category,
  categoryEmoji,
  categoryName,
  categoryOf,
} from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { assetName } from "../content/box.ts";
import { isSubsidy, POLICIES, POLICY_IDS } from "../content/policies.ts";
import { ROLES } from "../content/roles.ts";
import type { Ending, PhaseOf } from "../phase.ts";
import { hasUsedHold, talksHolder } from "../rules/bribe.ts";
import { deckRounding } from "../rules/cheating.ts";
import { PANIC_REBELS } from "../rules/crisis.ts";
import { marketAt } from "../rules/markets.ts";
import type { Panic } from "../rules/panic.ts";
import {
  playerAt,
  poorestSeat,
  progress,
  shortfall,
} from "../rules/standing.ts";
import { compareWealth } from "../rules/wealth.ts";
import { type PlayerView, selfOf, type View } from "../view.ts";
import {
  assetInFull,
  assetNames,
  billionaireEmoji,
  cardsText,
  cardText,
  needsText,
  rebelsText,
  roundText,
  seatNames,
} from "./names.ts";
import { endingText } from "./narrate.ts";
import { noDealText, proposalLines } from "./panic.ts";

export function marketLine(
  view: View,
  category: Category,
  withAssets: boolean,
): Text {
  const { assets, faceUp, faceDown } = marketAt(view, category);
  const needed =
    view.own !== null && shortfall(view.box, selfOf(view), category) > 0;
  const title = `${categoryEmoji(category)} **${categoryName(category)}**${needed ? " ★" : ""}`;
  if (assets.length === 0) return `${title}: closed`;
  const invested = faceDown.flatMap(({ card }) => card ?? []);
  const yours =
    invested.length > 0 ? ` (yours: ${cardsText(view.box, invested)})` : "";
  const cards =
    faceUp === null
      ? "closed until the reshuffle"
      : `${cardText(view.box, faceUp)} + ${faceDown.length} hidden${yours}`;
  return `${title}: ${cards} · ${withAssets ? assets.map((asset) => assetName(view.box, asset)).join(", ") : countOf(assets.length, "Asset")}`;
}

function playerSection(view: View, player: PlayerView, seat: Seat): Section {
  const { billionaire, assets, role, envelope } = player;
  const held = [countOf(player.handCount, "card")];
  if (view.level === 4)
    held.push(
      `envelope: ${envelope === null ? player.envelopeCount : cardsText(view.box, envelope)}`,
    );
  if (role !== null) held.push(ROLES[role].name);
  else if (player.hasRole) held.push("secret Role");
  if (view.bunker === seat) held.push("Luxury Bunker");
  if (hasUsedHold(view, seat)) held.push("hold for talks used");
  if (view.fidgets.includes(seat)) held.push("has fidgeted");
  if (view.missingTurn.includes(seat)) held.push("misses a turn");
  const lines = [`${nameOf(seat)} · ${held.join(" · ")}`];
  if (assets.length > 0)
    lines.push(
      `Owns ${assets.map((asset) => assetInFull(view.box, asset)).join(", ")}`,
    );
  if (progress(view.box, player) < ASSETS_TO_WIN)
    lines.push(
      `${view.phase.kind === "over" ? "Lacked" : "Needs"} ${needsText(view.box, player)}`,
    );
  const title = `${billionaireEmoji(view.box, billionaire)} ${view.box.billionaires[billionaire].name} · ${progress(view.box, player)} of ${ASSETS_TO_WIN}`;
  return { title, lines };
}

/** Each rival who is one Asset from winning. */
export function alertsFor(view: View): Text[] {
  return view.players.flatMap((player, seat) =>
    progress(view.box, player) === ASSETS_TO_WIN - 1 && seat !== view.own?.seat
      ? `⚠️ ${nameOf(seat)} needs only **${needsText(view.box, player)}** to win.`
      : [],
  );
}

export function statusLines(view: View): Text[] {
  const facts = [
    `Deck: ${deckRounding(view) > 1 ? "up to " : ""}${view.deckCount}`,
  ];
  if (view.level >= 2) {
    facts.push(
      `✊ **${rebelsText(view.rebels)}**${view.panicked ? "" : ` (Panic! at ${PANIC_REBELS})`}`,
    );
  }
  const lines = [facts.join(" · ")];
  if (view.policy !== null) {
    const { name, effect } = POLICIES[view.policy];
    lines.push(
      `Policy: **${name}**.${isSubsidy(view.policy) ? ` ${effect}` : ""}`,
    );
  }

  return lines;
}

function bribeSections(
  view: View,
  { decided, undecided }: PhaseOf<"bribe">,
): Section[] {
  const holder = talksHolder(view);
  const lines: Text[] = [];
  if (decided.length > 0) lines.push(`Decided: ${seatNames(decided)}`);
  if (undecided.length > 0) lines.push(`Deciding: ${seatNames(undecided)}`);
  if (holder !== null) lines.push(`Held for talks by ${nameOf(holder)}.`);
  lines.push(
    `If nobody raises, ${nameOf(poorestSeat(view))} chooses for free.`,
  );
  return [{ title: "✉️ The Bribe", lines }, POLICY_MENU];
}

const POLICY_MENU: Section = {
  title: "Policies for sale",
  lines: [
    "**Subsidy**: one suit's cards score double, everywhere.",
    ...POLICY_IDS.filter((policy) => !isSubsidy(policy)).map(
      (policy) => `**${POLICIES[policy].name}**: ${POLICIES[policy].effect}`,
    ),
  ],
};

function panicSections(view: View, panic: Panic): Section[] {
  const lines = panic.categories.map((category) => {
    const owners = view.players.flatMap(({ assets }, seat) => {
      const theirs = assets.filter((asset) => categoryOf(asset) === category);
      return theirs.length > 0
        ? `${assetNames(view.box, theirs)} (${nameOf(seat)})`
        : [];
    });
    return `${categoryEmoji(category)} **${categoryName(category)}**: ${owners.join(", ")}`;
  });
  const staying = panic.done.filter((seat) => !panic.walkedAway.includes(seat));
  if (staying.length > 0) lines.push(`Done: ${seatNames(staying)}`);
  if (panic.walkedAway.length > 0)
    lines.push(`Walked away: ${seatNames(panic.walkedAway)}`);
  const noDeal = noDealText(view, panic);
  if (noDeal !== null) lines.push(noDeal);
  const proposals = proposalLines(view, panic);
  return [
    { title: "😱 Panic! One of each must go", lines },
    {
      title: "Proposals",
      lines: proposals.length > 0 ? proposals : ["None yet."],
    },
  ];
}

function phaseSections(view: View): Section[] {
  const { phase } = view;
  if (phase.kind === "panic") return panicSections(view, phase);
  if (phase.kind === "bribe") return bribeSections(view, phase);
  return phase.kind === "policy" ? [POLICY_MENU] : [];
}

const MEASURES_OF_WEALTH = [
  "needed Assets",
  "Assets in all",
  "points in hand and envelope",
];

/** How a quick game was decided: each measure by which the winner was held to the nearest rival. */
function wealthLine(view: View, winner: Seat): Text {
  const own = playerAt(view, winner).wealth ?? [];
  const [nearest] = [...view.players.entries()]
    .filter(([seat]) => seat !== winner)
    .map(([seat, { wealth }]) => ({ seat, wealth: wealth ?? [] }))
    .sort((a, b) => compareWealth(b.wealth, a.wealth));
  const { seat, wealth } = required(nearest, "rival");
  const deciding = own.findIndex((total, index) => total !== wealth[index]);
  const totals = MEASURES_OF_WEALTH.slice(
    0,
    deciding === -1 ? undefined : deciding + 1,
  ).map((measure, index) => `${own[index]} to ${wealth[index]} on ${measure}`);
  const lastResort =
    deciding === -1 ? " A dead heat goes to whoever would play later." : "";
  return `Against ${nameOf(seat)}: ${totals.join(", then ")}.${lastResort}`;
}

export function endingLines(view: View, ending: Ending): Text[] {
  return [
    endingText(ending),
    ...(ending.kind === "richest" ? [wealthLine(view, ending.winner)] : []),
  ];
}

export function tableEmbed(view: View): Embed {
  const players = view.players.map((player, seat) =>
    playerSection(view, player, seat),
  );
  if (view.phase.kind === "over")
    return {
      title: "Game over",
      lines: endingLines(view, view.phase.ending),
      sections: players,
    };
  const markets = {
    title: "Markets",
    lines: ALL_CATEGORIES.map((category) => marketLine(view, category, true)),
  };
  const lines = [...statusLines(view), ...alertsFor(view)];
  const holder = talksHolder(view);
  if (holder !== null && view.phase.kind !== "bribe")
    lines.push(`${nameOf(holder)} is holding the next Bribe for talks.`);
  return {
    title: `Billionaires & Guillotines · Level ${view.level} · ${boxLabel(view.box).replace(/^edition/, "Edition")} · ${roundText(view)}`,
    lines,
    sections: [...phaseSections(view), markets, ...players],
  };
}
