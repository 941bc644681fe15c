import { isDeepStrictEqual } from "node:util";
import { FormattingPatterns } from "discord.js";
import type { Reply } from "../../discord/render/screen.ts";
import {
  personOption,
  searchOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import type { Values } from "../../discord/routing/feature.ts";
import {
  command,
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { listOf, nameOf, verbatim } from "../../engine/text.ts";
import { matchesAll, wordsIn } from "../../engine/words.ts";
import { askToReplace } from "../../tables/actions/requests.ts";
import { answerInvitation } from "../../tables/actions/seats.ts";
import { namesAt, seatOf, seatsWhere } from "../../tables/model/seats.ts";
import type { Player, Table } from "../../tables/model/table.ts";
import { welcome } from "../screens/welcome.ts";
import { seatIds } from "./ids.ts";

/** Matches a mention, a whole name or whole words of one. A prefix could hand over the wrong seat. */
function seatsMeant(table: Table, typed: string): Seat[] {
  const mentioned =
    FormattingPatterns.UserWithOptionalNickname.exec(typed)?.groups?.id;
  const words = wordsIn(typed);
  const readings: ((player: Player) => boolean)[] = [
    ({ userId }) => userId === mentioned,
    ({ name }) => name === typed.trim(),
    ({ name }) => words.length > 0 && isDeepStrictEqual(wordsIn(name), words),
    ({ name }) =>
      words.length > 0 && words.every((word) => wordsIn(name).includes(word)),
  ];
  return (
    readings
      .map((fits) => seatsWhere(table, fits))
      .find((seats) => seats.length > 0) ?? []
  );
}

function seatNamed(
  table: Table,
  typed: string | undefined,
  userId: string,
): Result<Seat> {
  const own = seatOf(table, userId);
  const [seat, another] =
    typed === undefined ? [own ?? undefined] : seatsMeant(table, typed);
  if (seat !== undefined && another === undefined) return ok(seat);
  const whose =
    typed === undefined
      ? "Say whose **seat**"
      : `I can't tell whose seat “${verbatim(typed)}” is`;
  return refuse(
    `${whose}. The players are ${listOf([...table.players.keys()].map(nameOf))}.`,
  );
}

const OPTIONS = {
  seat: searchOption("Whose seat. Your own unless you say"),
  with: personOption("The newcomer. The computer unless you say"),
};

async function replace(
  context: Context,
  options: Values<typeof OPTIONS>,
): Promise<Reply> {
  if (!options.seat && !options.with) {
    return refuse(
      "Name a **seat** to hand to the computer, or a newcomer **with** whom to replace yourself. /game leave gives up your own.",
    );
  }
  const newcomer = options.with
    ? await context.caller.invitee(options.with)
    : done;
  if (!newcomer.ok) return newcomer;
  return replyTo(
    await context.tables.changeHere((change) => {
      const seat = seatNamed(change.table, options.seat, context.caller.userId);
      return seat.ok
        ? askToReplace(change, context.caller, seat.value, newcomer.value)
        : seat;
    }),
  );
}

async function answerSeat(
  context: Context,
  [tableId, id, answer]: Args<typeof seatIds.seat>,
): Promise<Reply> {
  const found = await context.tables.withId(tableId);
  if (!found.ok) return found;
  const accept = answer === "yes";
  const room = accept
    ? await context.caller.maySit(found.value.table.guildId)
    : done;
  if (!room.ok) return room;
  const person = await context.caller.person();
  const answered = await context.tables.change(tableId, (change) =>
    answerInvitation(change, person, id, accept),
  );
  return answered.ok && accept
    ? welcome(context, "The seat is yours. /play shows what is in it.")
    : replyTo(answered, "Declined.");
}

export const replacing: Feature = [
  command({
    path: "game replace",
    description: "Hand a seat to a newcomer or to the computer",
    heading: "Run it",
    options: OPTIONS,
    run: replace,
    async suggest(context, typed) {
      const here = await context.tables.here();
      if (!here.ok) return [];
      return namesAt(here.value.table)
        .filter((name) => matchesAll(wordsIn(typed), name))
        .map((name) => ({ name, value: name }));
    },
  }),
  control(seatIds.seat, answerSeat),
];
