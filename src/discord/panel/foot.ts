import type { Seat } from "../../engine/seat.ts";
import {
  listOf,
  nameOf,
  plainText,
  type Text,
  timeOf,
} from "../../engine/text.ts";
import type { Sheet } from "../../engine/wording.ts";
import { deadlineOf } from "../../tables/clocks/waits.ts";
import { offersTo } from "../../tables/deals/offers.ts";
import { pauseReason } from "../../tables/life/pausing.ts";
import { type Question, questionsFor } from "../../tables/play/questions.ts";
import { undoIdFor } from "../../tables/play/undo.ts";
import {
  awaitedSeats,
  type Hosted,
  namesAt,
  playerIn,
} from "../../tables/seating.ts";
import { offerButton } from "../buttons.ts";
import type { Call } from "../call.ts";
import { customId } from "../custom-id.ts";
import {
  BUTTONS_IN_ROW,
  type Button,
  button,
  MOST_ROWS,
  type Row,
} from "../render/components.ts";
import type { Place } from "./gestures.ts";
import { type Linker, stepControls } from "./step-controls.ts";

/** A question, and how far its answer has got. */
export interface Focus {
  readonly question: Question;
  readonly place: Place<unknown>;
  readonly warnings?: readonly Text[];
}

export interface FootContents {
  /** Without one, the panel opens at the most pressing question. */
  readonly focus?: Focus | undefined;
  /** In place of a question: the moves that some typed words could mean. */
  readonly candidates?: { readonly lines: readonly Text[]; readonly menu: Row };
  readonly extraButtons?: readonly Button[];
}

/** The foot of the panel: what is asked, and the controls for answering. */
interface Part {
  readonly sheet: Sheet;
  readonly rows: readonly Row[];
  readonly buttons: readonly Button[];
}

function moveLinker(call: Call, { table }: Hosted, question: Question): Linker {
  return {
    names: namesAt(table),
    link: (gesture, page, picks) =>
      customId(
        "move",
        table.id,
        question.id,
        gesture,
        page,
        call.drafts.pack(picks),
      ),
  };
}

export function atFirstStep(question: Question): Focus {
  return {
    question,
    place: {
      picks: [],
      step: question.firstStep(),
      page: 0,
      ticked: [],
      intent: "look",
    },
  };
}

function idleSheet(hosted: Hosted, seat: Seat): Sheet {
  const { table } = hosted;
  const sheet = (title: Text, ...lines: Text[]): Sheet => ({
    title,
    lines,
    sections: [],
  });
  if (table.status === "over")
    return sheet("Game over", "/game rematch sets up another.");
  if (table.paused) return sheet("Paused", pauseReason(table.paused));
  if (playerIn(table, seat).computer)
    return sheet(
      "You are away",
      "The computer plays for you. /away brings you back.",
    );
  const awaited = awaitedSeats(table).map(nameOf);
  const waiting =
    awaited.length > 0
      ? `Waiting for ${listOf(awaited)}.`
      : "The computer is thinking.";
  return sheet(
    "Not your turn",
    `${waiting} I'll call you when you are needed.`,
  );
}

/** The other things that the seat could be doing, in as many buttons as there is room for. */
function sideButtons(
  hosted: Hosted,
  seat: Seat,
  others: readonly Question[],
  room: number,
): Button[] {
  const { table } = hosted;
  const undoId = table.paused ? null : undoIdFor(table, seat);
  const offers = offersTo(table, seat).length;
  const fixed = [
    ...(undoId ? [button("Undo", customId("undo", table.id, undoId))] : []),
    ...(offers > 0
      ? [
          button(
            `Offers to answer: ${offers}`,
            customId("deals", table.id),
            "success",
          ),
        ]
      : []),
  ];
  const questions = others.map(({ id, decision }) =>
    button(
      plainText(decision.title, namesAt(table)),
      customId("move", table.id, id, "see", 0, ""),
      decision.urgency === "optional" ? "plain" : "primary",
    ),
  );
  const fits = fixed.length + questions.length <= room;
  return [
    ...(fits
      ? questions
      : [button("Other moves", customId("questions", table.id))]),
    ...fixed,
  ].slice(0, room);
}

function questionPart(
  call: Call,
  hosted: Hosted,
  seat: Seat,
  focus: Focus,
): Part {
  const { table } = hosted;
  const { question, place, warnings = [] } = focus;
  const { decision } = question;
  const controls = stepControls(place, moveLinker(call, hosted, question));
  const awaited = decision.urgency === "awaited";
  const atStart = place.picks.length === 0;
  const buttons = [...controls.navigation];
  if (atStart && !awaited)
    buttons.push(button("Back", customId("play", table.id)));
  const deadline = awaited ? deadlineOf(table, playerIn(table, seat)) : null;
  const lines = [
    ...(decision.urgency === "offered" && atStart ? [decision.notice] : []),
    ...controls.lines,
    ...warnings,
    ...(deadline ? [`⏳ Time runs out ${timeOf(deadline)}.`] : []),
  ];
  return {
    sheet: { title: decision.title, lines, sections: [] },
    rows: controls.rows,
    buttons,
  };
}

export function footOf(
  call: Call,
  hosted: Hosted,
  seat: Seat,
  contents: FootContents,
): Part {
  const { table } = hosted;
  const { candidates, extraButtons = [] } = contents;
  if (table.paused)
    return { sheet: idleSheet(hosted, seat), rows: [], buttons: [] };
  if (candidates) {
    const sheet = {
      title: "Which did you mean?",
      lines: candidates.lines,
      sections: [],
    };
    return {
      sheet,
      rows: [candidates.menu],
      buttons: [button("Back", customId("play", table.id))],
    };
  }
  const questions = questionsFor(hosted, seat);
  const pressing = questions.find(
    ({ decision }) => decision.urgency !== "optional",
  );
  const focus = contents.focus ?? (pressing && atFirstStep(pressing));
  const part = focus
    ? questionPart(call, hosted, seat, focus)
    : { sheet: idleSheet(hosted, seat), rows: [], buttons: [] };
  if (focus && focus.place.picks.length > 0) return part;

  const buttons = [...part.buttons, ...extraButtons];
  const decision = focus?.question.decision;
  if (!decision && table.status === "playing")
    buttons.push(button("Refresh", customId("play", table.id)));
  if (decision?.urgency === "awaited" && decision.occasion)
    buttons.push(offerButton(table, seat));
  const room =
    Math.min(2, MOST_ROWS - part.rows.length) * BUTTONS_IN_ROW - buttons.length;
  const others = questions.filter(({ id }) => id !== focus?.question.id);
  return {
    ...part,
    buttons: [...buttons, ...sideButtons(hosted, seat, others, room)],
  };
}
