import {
  BUTTONS_IN_ROW,
  type Button,
  button,
  MOST_ROWS,
  type Receipt,
  type Row,
  splitRows,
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
import { historyIds } from "../../history/ids.ts";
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
  /** Some of the news is left for Story to tell. */
  readonly hasStory?: boolean;
}

export function isMidMove({ focus, instead }: PromptContents): boolean {
  return instead !== undefined || (focus?.cursor.picks.length ?? 0) > 0;
}

/** The bottom of the panel: what is asked, and the controls for answering. */
interface Prompt {
  readonly lines: readonly Text[];
  readonly rows: readonly Row[];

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
  { receipt }: PromptContents,
  asked: Decision | undefined,
): { pressing: Button[]; handy: Button[] } {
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
  ];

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
  return { pressing, handy };
}

/**
 * How every panel's last row ends. No button that moves is ever there, so one that sets a standing
 * order cannot come up under a finger that has just moved.
 */
function lastButtons(
  tableId: string,
  { receipt, offersRoutine, hasStory }: PromptContents,
  detailsId: string,
): Button[] {
  const order = offersRoutine ? routineButton(tableId) : receipt?.always;
  return [
    ...(hasStory ? [button("Story", historyIds.log(tableId, "news"))] : []),
    button("Details", detailsId),
    button("More…", playIds.questions(tableId)),
    ...(order ? [order] : []),
  ];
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
  const last = (questionId: string, picks: string): Button[] =>
    lastButtons(
      table.id,
      contents,
      playIds.details(table.id, questionId, picks),
    );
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

          ...premoveButtons(loaded, seat),
          ...side.handy,
        ].slice(0, BUTTONS_IN_ROW),
        [button("Refresh", toPanel), ...last(NO_QUESTION, "")],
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
    : { pressing: [], handy: [] };
  const { step } = cursor;
  const mayCarry =
    step.kind === "finished" && tradeThatMayCarry(loaded, seat, step.result);
  const loan = (): Button =>
    button(
      "Add a promise",
      dealIds.loan(table.id, id, "ask", context.reply.picks.pack(cursor.picks)),
    );
  const stepRows = mayCarry
    ? [[...rows.flatMap((row) => ("kind" in row ? [] : row)), loan()]]
    : rows;
  const ending = last(id, context.reply.picks.pack(cursor.picks));
  const wanted = [...back, ...navigation, ...side.pressing];
  // Handy buttons only fill the last row. Others get a row of their own, if the step leaves one.
  const rowsLeft = MOST_ROWS - splitRows(stepRows).length;
  const room = Math.max(
    BUTTONS_IN_ROW,
    Math.min(wanted.length + ending.length, rowsLeft * BUTTONS_IN_ROW),
  );
  const lastRow = [
    ...[...wanted, ...side.handy].slice(0, room - ending.length),
    ...ending,
  ];
  return {
    lines: [
      ...(atStart ? [heading(loaded, seat, decision)] : []),
      ...lines,
      ...warnings,
    ],
    rows: [...stepRows, lastRow],
    decision,
  };
}
