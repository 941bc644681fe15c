import {
  BUTTONS_IN_ROW,
  type Button,
  button,
  type Receipt,
  type Row,
} from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type { Decision } from "../../../engine/decision.ts";
import type { Seat } from "../../../engine/seat.ts";
import { listOf, nameOf, type Text, timeOf } from "../../../engine/text.ts";
import { premoveLabel, premoveSteps } from "../../../tables/actions/premove.ts";
import { tradeThatMayCarry } from "../../../tables/actions/traded-promises.ts";
import { deadlineOf } from "../../../tables/model/clocks.ts";
import { pauseReason } from "../../../tables/model/pause.ts";
import { offersTo } from "../../../tables/model/promises.ts";
import {
  type Question,
  questionsFor,
} from "../../../tables/model/questions.ts";
import {
  awaitedSeats,
  type LoadedTable,
  playerIn,
} from "../../../tables/model/seats.ts";
import { dealIds } from "../../deals/ids.ts";
import { orderIds } from "../../orders/ids.ts";
import { playIds } from "../../play/ids.ts";
import { offerButton, undoButtons } from "../buttons.ts";
import { type Cursor, cursorOn } from "./cursor.ts";
import { routineButton } from "./routine-offer.ts";
import { stepControls } from "./step-controls.ts";

/** A question, and how far its answer has got. */
export interface Focus {
  readonly question: Question;
  readonly cursor: Cursor<unknown>;
  readonly warnings?: readonly Text[];
}

export interface PromptContents {
  /** Without one, the panel opens at the most pressing question. */
  readonly focus?: Focus | undefined;
  /** Something else to choose, in place of a question. */
  readonly instead?: Pick<Prompt, "lines" | "rows" | "decision">;
  /** The panel offers orders for every routine question. */
  readonly offersRoutine?: boolean;
  readonly receipt?: Receipt;
}

/** The bottom of the panel: what is asked, and the controls for answering. */
interface Prompt {
  readonly lines: readonly Text[];
  readonly rows: readonly Row[];
  /** The same without the buttons that can wait behind More…, for a panel that is full. */
  readonly fewerRows?: readonly Row[];
  /** The same without the offer of a standing order either. */
  readonly fewestRows?: readonly Row[];
  readonly decision?: Decision;
}

/** In a Details button, stands for no question. */
export const NO_QUESTION = "_";

function atFirstStep(question: Question): Focus {
  return { question, cursor: cursorOn(question.firstStep(), [], "look") };
}

function whyNothingIsAsked({ table }: LoadedTable, seat: Seat): Text {
  if (table.pause) return `**Paused.** ${pauseReason(table.pause)}`;
  if (playerIn(table, seat).computer)
    return "**You are away.** The computer plays for you. /away brings you back.";
  const awaited = awaitedSeats(table).map(nameOf);
  const waiting =
    awaited.length > 0
      ? `Waiting for ${listOf(awaited)}.`
      : "The computer is thinking.";
  return `**Not your turn.** ${waiting}`;
}

/** What is worth one tap rather than two. More… has all the rest. */
function sideButtons(
  { table }: LoadedTable,
  seat: Seat,
  others: readonly Question[],
  { receipt, offersRoutine }: PromptContents,
  asked: Decision | undefined,
): { pressing: Button[]; orders: Button[]; handy: Button[] } {
  const offers = offersTo(table, seat).length;
  const opening = (wanted: (decision: Decision) => boolean): Button[] =>
    others
      .filter(({ decision }) => wanted(decision))
      .map(({ id, decision: { title, urgency } }) =>
        button(
          title,
          playIds.move(table.id, id, "see", 0, ""),
          urgency === "optional" ? "plain" : "primary",
        ),
      );
  const toAnswer = button(
    `Offers: ${offers}`,
    dealIds.deals(table.id),
    "success",
  );
  const pressing = [
    ...opening(
      (other) =>
        other.urgency !== "optional" ||
        (other.holds !== undefined && !other.onlyWhenSought),
    ),
    ...(offers > 0 ? [toAnswer] : []),
    ...(offersRoutine ? [routineButton(table.id)] : []),
  ];
  const orders = receipt?.always ? [receipt.always] : [];
  const handy = [
    ...opening(
      (other) =>
        other.urgency === "optional" &&
        other.holds === undefined &&
        !(asked && other.onlyWhenSought),
    ),
    ...(asked?.urgency === "awaited" && asked.occasion
      ? [offerButton(table.id)]
      : []),
    ...(asked && !receipt ? [] : undoButtons(table, seat)),
  ];
  return { pressing, orders, handy };
}

function premoveButtons(loaded: LoadedTable, seat: Seat): Button[] {
  const { id, pause } = loaded.table;
  if (premoveLabel(loaded.table, seat))
    return [button("Unqueue", orderIds.unqueue(id))];
  return !pause && premoveSteps(loaded, seat).ok
    ? [
        button(
          "Queue a move",
          orderIds.queue(id, NO_QUESTION, "see", 0, ""),
          "primary",
        ),
      ]
    : [];
}

function heading({ table }: LoadedTable, seat: Seat, decision: Decision): Text {
  if (decision.urgency === "offered")
    return `**${decision.title}** · ${decision.notice}`;
  const deadline =
    decision.urgency === "awaited" && deadlineOf(table, playerIn(table, seat));
  return `**${decision.title}**${deadline ? ` · ⏳ ${timeOf(deadline)}` : ""}`;
}

export function promptFor(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  contents: PromptContents,
): Prompt {
  const { table } = loaded;
  const { instead } = contents;
  const toPanel = playIds.play(table.id);
  const more = button("More…", playIds.questions(table.id));
  const details = (questionId: string, picks: string): Button =>
    button("Details", playIds.details(table.id, questionId, picks));
  if (instead && !table.pause) return instead;

  const questions = table.pause ? [] : questionsFor(loaded, seat);
  const pressing = questions.find(
    ({ decision }) => decision.urgency !== "optional",
  );
  const focus = contents.focus ?? (pressing && atFirstStep(pressing));
  if (!focus || table.pause) {
    const queued = premoveLabel(table, seat);
    const side = sideButtons(loaded, seat, questions, contents, undefined);
    return {
      lines: [
        whyNothingIsAsked(loaded, seat),
        ...(queued ? [`⏭️ Queued: ${queued}`] : []),
      ],
      rows: [
        [
          ...side.pressing,
          ...side.orders,
          ...premoveButtons(loaded, seat),
          ...side.handy,
        ].slice(0, BUTTONS_IN_ROW),
        [button("Refresh", toPanel), details(NO_QUESTION, ""), more],
      ],
    };
  }

  const { question, cursor, warnings = [] } = focus;
  const { id, decision } = question;
  const { lines, rows, navigation } = stepControls(context, cursor, [
    playIds.move,
    table.id,
    id,
  ]);
  const atStart = cursor.picks.length === 0;
  const back =
    atStart && decision.urgency !== "awaited" ? [button("Back", toPanel)] : [];
  const others = questions.filter((other) => other.id !== id);
  const side = atStart
    ? sideButtons(loaded, seat, others, contents, decision)
    : { pressing: [], orders: [], handy: [] };
  const { step } = cursor;
  const mayCarry =
    step.kind === "finished" && tradeThatMayCarry(loaded, seat, step.result);
  const loan = (): Button =>
    button(
      "Add a promise",
      dealIds.loan(table.id, id, "ask", context.reply.picks.pack(cursor.picks)),
    );
  const withLastRow = (buttons: readonly Button[]): Row[] => [
    ...(mayCarry
      ? [[...rows.flatMap((row) => ("kind" in row ? [] : row)), loan()]]
      : rows),
    [
      ...[...back, ...navigation, ...buttons].slice(0, BUTTONS_IN_ROW - 2),
      details(id, context.reply.picks.pack(cursor.picks)),
      more,
    ],
  ];
  return {
    lines: [
      ...(atStart ? [heading(loaded, seat, decision)] : []),
      ...lines,
      ...warnings,
    ],
    rows: withLastRow([...side.pressing, ...side.orders, ...side.handy]),
    fewerRows: withLastRow([...side.pressing, ...side.orders]),
    fewestRows: withLastRow(side.pressing),
    decision,
  };
}
