import { ok, type Result } from "../../engine/result.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import type { Deal } from "../../tables/deals/deal.ts";
import { offersBy, offersTo } from "../../tables/deals/offers.ts";
import { recordOf } from "../../tables/deals/verdicts.ts";
import {
  dealsKnownTo,
  describeDeal,
  isPending,
} from "../../tables/deals/wording.ts";
import { storyOf } from "../../tables/log.ts";
import type { Hosted } from "../../tables/seating.ts";
import { dealButtons, offerButton, playButton } from "../buttons.ts";
import { customId } from "../custom-id.ts";
import type { ScreenMaker } from "../panel/seat-screen.ts";
import type { Screen } from "../screen.ts";
import { menu, type Row } from "../screen.ts";

const ANSWERED_AT_ONCE = 3;
const MOST_SETTLED_SHOWN = 5;

function controlsFor(
  { table }: Hosted,
  viewer: Viewer,
  incoming: readonly Deal[],
  outgoing: readonly Deal[],
): Row[] {
  if (viewer === null || table.status !== "playing") return [];
  const answers = incoming
    .slice(0, ANSWERED_AT_ONCE)
    .map(({ id }, index) =>
      dealButtons(table.id, id, incoming.length > 1 ? ` ${index + 1}` : ""),
    );
  const withdrawals = outgoing.map(({ id }, index) => ({
    value: id,
    label: `Withdraw my offer ${index + 1}`,
  }));
  return [
    ...answers,
    menu("Withdraw an offer", customId("deals", table.id), withdrawals),
    [offerButton(table, viewer), playButton(table.id)],
  ];
}

/** Open deals and everybody's record, as far as the viewer may know them. */
export function dealList(
  hosted: Hosted,
  viewer: Viewer,
  notice?: Text,
): Screen {
  const { table } = hosted;
  const known = dealsKnownTo(table, viewer);
  const incoming = viewer === null ? [] : offersTo(table, viewer);
  const outgoing = viewer === null ? [] : offersBy(table, viewer);
  const words = (deal: Deal): Text =>
    `${deal.secret ? "🤫 " : ""}${describeDeal(hosted, deal)}`;
  const numbered = (deals: readonly Deal[]): Text[] =>
    deals.map((deal, index) => `**${index + 1}.** ${words(deal)}`);
  const others = known.filter(
    (deal) =>
      !deal.agreed && !incoming.includes(deal) && !outgoing.includes(deal),
  );
  const settled = known
    .filter((deal) => deal.agreed && !isPending(deal))
    .slice(-MOST_SETTLED_SHOWN);
  const records = table.players.map((_, seat) => {
    const { kept, broken, defaulted } = recordOf(known, seat);
    return `${nameOf(seat)}: ${kept} kept, ${broken} broken, ${defaulted} defaulted`;
  });
  const sections = [
    { title: "Offers to you", lines: numbered(incoming) },
    { title: "Your offers", lines: numbered(outgoing) },
    { title: "Everybody's word", lines: records },
    {
      title: table.status === "over" ? "Never came due" : "Promised",
      lines: known.filter(isPending).map(words),
    },
    { title: "Offers between others", lines: others.map(words) },
    { title: "On the record", lines: settled.map(words) },
  ];
  return {
    notice,
    sheets: [
      {
        title: "Deals",
        lines: ["Promises bind nobody. I only keep score."],
        sections,
      },
    ],
    rows: controlsFor(hosted, viewer, incoming, outgoing),
  };
}

/** The list of deals, under the outcome and any answer that a computer gave on the spot. */
export function listAfter(
  change: Change,
  seat: Seat,
  outcome: Result<Text>,
): Result<ScreenMaker> {
  if (!outcome.ok) return outcome;
  const own = change.entries.length;
  return ok(() =>
    dealList(
      change,
      seat,
      [
        outcome.value,
        ...storyOf(change.game, change.entries.slice(own), seat),
      ].join("\n"),
    ),
  );
}
