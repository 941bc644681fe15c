import { z } from "zod";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { listOf, nameOf, verbatim } from "../../engine/text.ts";
import { done } from "../../tables/change.ts";
import { readTurnTime } from "../../tables/clocks/durations.ts";
import { vote } from "../../tables/life/motions.ts";
import { pause, resume } from "../../tables/life/pausing.ts";
import {
  abandonStranded,
  askForPace,
  askToEnd,
  askToReplace,
  nudge,
} from "../../tables/life/requests.ts";
import { answerInvitation } from "../../tables/life/succession.ts";
import { matchesAll, wordsIn } from "../../tables/play/words.ts";
import { awaitedSeats, playerIn, seatOf } from "../../tables/seating.ts";
import { UnreadableTable } from "../../tables/snapshot.ts";
import type { Table } from "../../tables/table.ts";
import type { Call } from "../call.ts";
import {
  personOption,
  searchOption,
  snowflakeSchema,
  textOption,
  typedSchema,
} from "../command-options.ts";
import { unseatDeparted } from "../departures.ts";
import {
  control,
  type Feature,
  type Reply,
  told,
  withOptions,
} from "../feature.ts";
import { byPlayer } from "../panel/seat-screen.ts";
import { requirePermissions, toHostTable } from "../permissions.ts";
import { mayHostHere } from "./setup.ts";
import { welcome } from "./time-question.ts";

async function end(call: Call): Promise<Reply> {
  try {
    return told(await call.changeHere((change) => askToEnd(change, call)));
  } catch (error) {
    if (!(error instanceof UnreadableTable) || !call.moderator) throw error;
    await call.services.host.closeUnreadable(error.tableId);
    return { text: "That table is cleared away. /game new opens another." };
  }
}

/** Resumes a table in this channel, whether or not it was here before. */
async function resumeHere(call: Call, tableId: string): Promise<Reply> {
  const allowed = requirePermissions(
    call.botPermissions,
    toHostTable(call.parentId !== null),
  );
  if (call.guildId === null)
    return refuse("A table needs a server's channel. Try it from one.");
  if (!allowed.ok) return allowed;
  const welcomeHere = mayHostHere(
    call,
    await call.services.preferences.setup(call.guildId),
  );
  const resumed = await call.change(
    tableId,
    byPlayer(call, (change, seat) =>
      welcomeHere.ok || change.table.channelId === call.channelId
        ? resume(change, seat, call.channelId)
        : welcomeHere,
    ),
  );
  return told(resumed, "The game is on again.");
}

async function resumeCommand(call: Call): Promise<Reply> {
  const here = await call.tableHere();
  if (here.ok && here.value.table.status !== "over")
    return resumeHere(call, here.value.table.id);
  const [stranded, another] = (
    await call.services.host.tablesOf(call.userId)
  ).filter(
    ({ table }) =>
      table.paused === "unreachable" && table.guildId === call.guildId,
  );
  if (stranded && !another) return resumeHere(call, stranded.table.id);
  return refuse(
    "No game is paused in this channel. /games finds yours, and can move one here.",
  );
}

function seatsMatching(table: Table, typed: string): Seat[] {
  const seats = [...table.players.keys()];
  const exact = seats.filter(
    (seat) => playerIn(table, seat).name === typed.trim(),
  );
  return exact.length > 0
    ? exact
    : seats.filter((seat) =>
        matchesAll(wordsIn(typed), playerIn(table, seat).name),
      );
}

function seatNamed(
  table: Table,
  typed: string | undefined,
  userId: string,
): Result<Seat> {
  const own = seatOf(table, userId);
  const [seat, another] =
    typed === undefined ? [own ?? undefined] : seatsMatching(table, typed);
  if (seat !== undefined && another === undefined) return ok(seat);
  const whose =
    typed === undefined
      ? "Say whose **seat**"
      : `I can't tell whose seat “${verbatim(typed)}” is`;
  return refuse(
    `${whose}. The players are ${listOf([...table.players.keys()].map(nameOf))}.`,
  );
}

async function nudgeCommand(call: Call): Promise<Reply> {
  const nudged = await call.changeHere(byPlayer(call, nudge));
  if (nudged.ok) {
    const { table } = nudged.value.change;
    await unseatDeparted(
      call.rest,
      call.services.host,
      table,
      awaitedSeats(table).map((seat) => playerIn(table, seat).userId),
    );
  }
  return told(nudged);
}

async function answerSeat(
  call: Call,
  tableId: string,
  id: number,
  accept: boolean,
): Promise<Reply> {
  const room = accept ? await call.services.host.hasRoomFor(call.userId) : done;
  if (!room.ok) return room;
  const person = await call.person();
  const answered = await call.change(tableId, (change) =>
    answerInvitation(change, person, id, accept),
  );
  return answered.ok && accept
    ? welcome(call, "The seat is yours. /play shows what is in it.")
    : told(answered, "Declined.");
}

/** From any server, since the table's own may be lost to them. */
async function abandon(call: Call, tableId: string): Promise<Reply> {
  return told(
    await call.services.host.change(tableId, (change) =>
      abandonStranded(change, call.userId),
    ),
  );
}

export const tableLife: Feature = {
  commands: [
    {
      path: "game pause",
      description: "Stop the game and its clocks",
      run: async (call) =>
        told(
          await call.changeHere(byPlayer(call, pause)),
          "Paused. /game resume carries on.",
        ),
    },
    {
      path: "game resume",
      description: "Carry on with a paused game",
      run: resumeCommand,
    },
    {
      path: "game pace",
      description: "Propose a new time for each decision",
      options: [
        textOption("turn-time", "Such as 30s, 5 min, 2 days or off", true),
      ],
      run: withOptions(
        z.object({ "turn-time": typedSchema }),
        async (call, options) => {
          const turnMs = readTurnTime(options["turn-time"]);
          return turnMs.ok
            ? told(
                await call.changeHere((change) =>
                  askForPace(change, call.userId, turnMs.value),
                ),
              )
            : turnMs;
        },
      ),
    },
    {
      path: "game nudge",
      description: "Remind whoever the table is waiting for",
      run: nudgeCommand,
    },
    {
      path: "game replace",
      description: "Hand a seat to a newcomer or to the computer",
      options: [
        searchOption("seat", "Whose seat. Your own unless you say"),
        personOption("with", "The newcomer. The computer unless you say"),
      ],
      run: withOptions(
        z.object({
          seat: typedSchema.optional(),
          with: snowflakeSchema.optional(),
        }),
        async (call, options) =>
          told(
            await call.changeHere((change) => {
              if (!options.seat && !options.with) {
                return refuse(
                  "Name a **seat** to hand to the computer, or a newcomer **with** whom to replace yourself. /game leave gives up your own.",
                );
              }
              const seat = seatNamed(change.table, options.seat, call.userId);
              return seat.ok
                ? askToReplace(change, call, seat.value, options.with ?? null)
                : seat;
            }),
          ),
      ),
      async suggest(call, typed) {
        const here = await call.tableHere();
        if (!here.ok) return [];
        const { table } = here.value;
        return seatsMatching(table, typed)
          .map((seat) => playerIn(table, seat).name)
          .map((name) => ({ name, value: name }));
      },
    },
    {
      path: "game end",
      description: "End the game, by a vote or as a moderator",
      run: end,
    },
  ],
  controls: [
    control("vote", async (call, [tableId, id, answer]) =>
      told(
        await call.change(
          tableId,
          byPlayer(call, (change, seat) =>
            vote(change, seat, id, answer === "yes"),
          ),
        ),
      ),
    ),
    control("seat", (call, [tableId, id, answer]) =>
      answerSeat(call, tableId, id, answer === "yes"),
    ),
    control("rescue", async (call, [tableId, how]) =>
      how === "move" ? resumeHere(call, tableId) : abandon(call, tableId),
    ),
  ],
};
