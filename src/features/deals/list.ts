import { textHeight } from "../../discord/render/height.ts";
import {
  type Button,
  button,
  menu,
  type Screen,
} from "../../discord/render/screen.ts";
import { ok, type Result } from "../../engine/result.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import { passOverOwnAct } from "../../tables/actions/personal.ts";
import type { Change } from "../../tables/model/change.ts";
import type { Deal } from "../../tables/model/deal.ts";
import {
  audienceOf,
  dealsKnownTo,
  describeDeal,
  describeOffer,
  isPending,
  offerInWords,
} from "../../tables/model/deal-words.ts";
import { storyOf } from "../../tables/model/log.ts";
import type { Term } from "../../tables/model/promises.ts";
import {
  mayAnswer,
  offersBy,
  termToDispute,
  termToJudge,
} from "../../tables/model/promises.ts";
import { recordLines } from "../../tables/model/reputation.ts";
import { type LoadedTable, namesAt } from "../../tables/model/seats.ts";
import {
  dealButtons,
  disputeButton,
  offerButton,
  playButton,
} from "../screens/buttons.ts";
import type { ScreenMaker } from "../screens/panel/seat-screen.ts";
import { dealIds } from "./ids.ts";

/** What a phone's screen has left for words, under the title and above four rows of controls. */
const ROOM = 262;

const MOST_NEWS = 3;

/** A deal that asks something of the viewer. A page has one, directly above its buttons. */
interface Task {
  readonly deal: Deal;
  readonly lines: readonly Text[];
  readonly buttons: readonly Button[];
}

interface Page {
  readonly lines: Text[];
  readonly task: Task | undefined;
}

/** Something more to do, after what was just done. */
export interface Afterword {
  readonly text: Text;
  readonly button: Button;
}

/** What the viewer has just done, and what came of it. */
interface Outcome {
  readonly news: readonly Text[];
  /** The last entry of the log that was their own doing. */
  readonly entry: number;
  readonly more: readonly Button[];
}

function marked({ kind, secret, agreed }: Deal, words: Text): Text {
  if (secret) return `🤫 ${words}`;
  if (kind === "threat") return `⚡ ${words}`;
  return `${agreed ? "🤝" : "📜"} ${words}`;
}

/** What the judge of a term in own words is asked, and their answers for kept, broken and let off. */
const JUDGING: Record<Term["role"], readonly [Text, Text, Text, Text]> = {
  promise: ["keep it", "Kept", "Broken", "Let off"],
  threat: ["carry it out", "Carried out", "A bluff", "Never tested"],
  demand: ["heed you", "Heeded", "Defied", "Let it go"],
};

function tasksFor(
  loaded: LoadedTable,
  seat: Seat,
  known: readonly Deal[],
): Task[] {
  const { table } = loaded;
  const task = (deal: Deal, ask: Text, buttons: readonly Button[]): Task => {
    const words = deal.agreed
      ? describeDeal(loaded, deal)
      : describeOffer(loaded, deal, [seat]);
    return { deal, lines: [`**${ask}**`, marked(deal, words)], buttons };
  };
  const answers = known
    .filter((deal) => mayAnswer(deal, seat))
    .map((deal) => task(deal, "Deal?", dealButtons(table.id, deal.id)));
  const disputes = known
    .filter((deal) => termToDispute(table, deal, seat))
    .map((deal) =>
      task(deal, "Is that fair?", [disputeButton(table.id, deal.id)]),
    );
  const verdicts = known.flatMap((deal) => {
    const term = termToJudge(table, deal, seat);
    if (!term) return [];
    const [deed, kept, broken, letOff] = JUDGING[term.role];
    const id = (verdict: "kept" | "broken" | "letOff"): string =>
      dealIds.verdict(table.id, deal.id, verdict);
    return task(
      deal,
      `When it is due: did ${nameOf(term.promised.by)} ${deed}?`,
      [
        button(kept, id("kept"), "success"),
        button(broken, id("broken"), "danger"),
        button(letOff, id("letOff")),
      ],
    );
  });
  return [...answers, ...verdicts, ...disputes.toReversed()];
}

/** Everybody's record, then offers, then what is promised, then what is settled. The newest come first. */
function ledger(
  loaded: LoadedTable,
  known: readonly Deal[],
  tasks: readonly Task[],
  news: readonly Text[],
): Text[] {
  const isInNews = (deal: Deal): boolean =>
    news.some((line) => line.includes(describeDeal(loaded, deal)));
  const stage = (deal: Deal): number =>
    deal.agreed ? 2 - Number(isPending(deal)) : 0;
  const lines = known
    .filter(
      (deal) => !tasks.some((task) => task.deal === deal) && !isInNews(deal),
    )
    .toReversed()
    .toSorted((one, other) => stage(one) - stage(other))
    .map((deal) => marked(deal, describeDeal(loaded, deal)));
  return [...recordLines(loaded.table, known), ...lines];
}

function pagesFor(
  tasks: readonly Task[],
  ledgerLines: readonly Text[],
  news: readonly Text[],
  names: readonly string[],
): Page[] {
  const pages: Page[] = [];
  const left = [...ledgerLines];
  do {
    const task = tasks[pages.length];
    const fixed = [...(pages.length === 0 ? news : []), ...(task?.lines ?? [])];
    const fits = (count: number): boolean =>
      textHeight([...left.slice(0, count), ...fixed], names) <= ROOM;
    let count = fixed.length === 0 ? 1 : 0;
    while (count < left.length && fits(count + 1)) count++;
    const gap = count > 0 && fixed.length > 0 ? [""] : [];
    pages.push({ lines: [...left.splice(0, count), ...gap, ...fixed], task });
  } while (left.length > 0 || pages.length < tasks.length);
  return pages;
}

/** The deals and everybody's record, as far as the viewer may know them, a phone's screen at a time. */
export function dealList(
  loaded: LoadedTable,
  viewer: Viewer,
  wanted: number = 0,
  outcome?: Outcome,
): Screen {
  const { table } = loaded;
  const seat = table.status === "playing" ? viewer : null;
  const known = dealsKnownTo(table, viewer);
  const all = viewer === null ? [] : tasksFor(loaded, viewer, known);
  // Under an outcome, a button must be about that outcome, or a finger that has just tapped strikes the wrong deal.
  const tasks = all.filter(
    ({ deal }) => !outcome || (!deal.agreed && deal.entry > outcome.entry),
  );
  const news = (outcome?.news ?? []).filter(
    (line) =>
      !tasks.some(({ deal }) => line.includes(describeDeal(loaded, deal))),
  );
  const pages = pagesFor(
    tasks,
    ledger(
      loaded,
      known,
      outcome ? all.filter(({ deal }) => !deal.agreed) : all,
      news,
    ),
    news,
    namesAt(table),
  );
  const page = wanted < pages.length ? wanted : 0;
  const { lines = [], task } = pages[page] ?? {};
  const withdrawals = (seat === null ? [] : offersBy(table, seat)).map(
    (deal, index) => ({
      value: deal.id,
      label: `Withdraw my offer ${index + 1}`,
      detail: `To ${audienceOf(deal.to)}: ${offerInWords(loaded, deal) || "a note"}`,
    }),
  );
  const hasMore = pages.length > 1 || tasks.length < all.length;
  // News takes room from the first page, so what follows it is that page in full.
  const next = news.length > 0 ? 0 : (page + 1) % pages.length;
  return {
    embeds: [
      {
        title:
          pages.length > 1 ? `Deals (${page + 1} of ${pages.length})` : "Deals",
        lines:
          lines.length > 0
            ? lines
            : ["No deals yet. Promises bind nobody: I only keep score."],
      },
    ],
    rows: [
      task?.buttons ?? [],
      outcome?.more ?? [],
      menu("Withdraw an offer", dealIds.deals(table.id), withdrawals),
      [
        ...(hasMore ? [button("Next", dealIds.dealsPage(table.id, next))] : []),
        ...(seat === null
          ? []
          : [offerButton(table.id, "New offer"), playButton(table.id)]),
      ],
    ],
  };
}

/** The list of deals, with the outcome and any answer that a computer gave on the spot. */
export function listAfter(
  change: Change,
  seat: Seat,
  outcome: Result<Text>,
  afterword?: () => Afterword | undefined,
): Result<ScreenMaker> {
  if (!outcome.ok) return outcome;
  const own = change.table.entries;
  passOverOwnAct(change, seat);
  return ok(() => {
    const since = change.entries.filter(({ number }) => number > own);
    const after = afterword?.();
    const news = [
      `✅ ${outcome.value}`,
      ...storyOf(change, since, seat).slice(0, MOST_NEWS),
      ...(after ? [after.text] : []),
    ];
    return dealList(change, seat, 0, {
      news,
      entry: own,
      more: after ? [after.button] : [],
    });
  });
}
