import { ok, type Result } from "../../engine/result.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../../tables/model/change.ts";
import type { Deal } from "../../tables/model/deal.ts";
import {
  dealsKnownTo,
  describeDeal,
  isPending,
} from "../../tables/model/deal-words.ts";
import { storyOf } from "../../tables/model/log.ts";
import { offersBy, offersTo } from "../../tables/model/promises.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { wordRecords } from "../../tables/model/word-record.ts";
import { dealButtons, offerButton, playButton } from "../buttons.ts";
import { customId } from "../custom-id.ts";
import type { ScreenMaker } from "../panel/seat-screen.ts";
import { menu, type Row, type Screen } from "../screen.ts";

const ANSWERED_AT_ONCE = 3;
const MOST_SETTLED_SHOWN = 5;

function controlsFor(
  { table }: LoadedTable,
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
  loaded: LoadedTable,
  viewer: Viewer,
  notice?: Text,
): Screen {
  const { table } = loaded;
  const known = dealsKnownTo(table, viewer);
  const incoming = viewer === null ? [] : offersTo(table, viewer);
  const outgoing = viewer === null ? [] : offersBy(table, viewer);
  const words = (deal: Deal): Text =>
    `${deal.secret ? "🤫 " : ""}${describeDeal(loaded, deal)}`;
  const numbered = (deals: readonly Deal[]): Text[] =>
    deals.map((deal, index) => `**${index + 1}.** ${words(deal)}`);
  const others = known.filter(
    (deal) =>
      !deal.agreed && !incoming.includes(deal) && !outgoing.includes(deal),
  );
  const settled = known
    .filter((deal) => deal.agreed && !isPending(deal))
    .slice(-MOST_SETTLED_SHOWN);
  const records = wordRecords(table, known).map(
    ({ name, kept, broken, defaulted }) =>
      `${name}: ${kept} kept, ${broken} broken, ${defaulted} defaulted`,
  );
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
    rows: controlsFor(loaded, viewer, incoming, outgoing),
  };
}

/** The list of deals, under the outcome and any answer that a computer gave on the spot. */
export function listAfter(
  change: Change,
  seat: Seat,
  outcome: Result<Text>,
): Result<ScreenMaker> {
  if (!outcome.ok) return outcome;
  const own = change.table.entries;
  return ok(() =>
    dealList(
      change,
      seat,
      [
        outcome.value,
        ...storyOf(
          change,
          change.entries.filter(({ number }) => number > own),
          seat,
        ),
      ].join("\n"),
    ),
  );
}
