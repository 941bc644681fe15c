import { done, type Result } from "../../engine/result.ts";
import {
  join,
  leaveLobby,
  pickCharacter,
  seatComputers,
  setOptions,
  stillGathering,
} from "../../tables/life/lobby.ts";
import { startGame } from "../../tables/life/opening.ts";
import { answerInvitation, leave } from "../../tables/life/succession.ts";
import { type Hosted, seatOf } from "../../tables/seating.ts";
import { byHost } from "../acting.ts";
import type { Call } from "../call.ts";
import { unseatDeparted } from "../departures.ts";
import { control, type Feature, type Reply, told } from "../feature.ts";
import { BY_CHANCE } from "../public/lobby-message.ts";
import { welcome } from "./time-question.ts";

/** Takes a seat: in a lobby, with a character if one is given, or in a game by invitation. */
async function sit(
  call: Call,
  found: Result<Hosted>,
  character?: string,
): Promise<Reply> {
  if (!found.ok) return found;
  const { table } = found.value;
  const seated = seatOf(table, call.userId) !== null;
  const room = seated ? done : await call.services.host.hasRoomFor(call.userId);
  if (!room.ok) return room;
  const person = await call.person();
  const changed = await call.change(table.id, (change): Result<unknown> => {
    if (change.table.invitations.some(({ userId }) => userId === call.userId)) {
      return answerInvitation(change, person, null, true);
    }
    const joined = join(change, person);
    if (!joined.ok || character === undefined) return joined;
    return pickCharacter(
      change,
      call.userId,
      character === BY_CHANCE ? null : character,
    );
  });
  if (!changed.ok) return changed;
  if (character !== undefined) return welcome(call, "Noted. You're in.");
  return welcome(
    call,
    seated
      ? "You have a seat here already."
      : "You're in. I'll call you when it's your turn.",
  );
}

async function start(call: Call, found: Result<Hosted>): Promise<Reply> {
  if (!found.ok) return found;
  const { table } = found.value;
  if (table.status === "lobby" && table.hostId !== call.userId) {
    await unseatDeparted(call.rest, call.services.host, table, [table.hostId]);
  }
  const started = await call.change(table.id, byHost(call, startGame));
  // A panel here would be pushed out of sight by the first table message.
  return told(
    started,
    "The game is on. Press **Play** under the table to see your hand.",
  );
}

export const lobby: Feature = {
  commands: [
    {
      path: "game join",
      description: "Take a seat at the table here",
      run: async (call) => sit(call, await call.tableHere()),
    },
    {
      path: "game leave",
      description:
        "Give up your seat. In a game, the computer takes it for good",
      run: async (call) =>
        told(
          await call.changeHere((change) => leave(change, call.userId)),
          "You have left the table.",
        ),
    },
    {
      path: "game start",
      description: "Start the game (host)",
      run: async (call) => start(call, await call.tableHere()),
    },
  ],
  controls: [
    control("join", async (call, [tableId]) =>
      sit(call, await call.table(tableId)),
    ),
    control("cast", async (call, [tableId], [character = ""]) =>
      sit(call, await call.table(tableId), character),
    ),
    control("start", async (call, [tableId]) =>
      start(call, await call.table(tableId)),
    ),
    control("leave", async (call, [tableId]) => {
      // An old lobby's button must not give away a seat in a game that has since begun.
      const left = await call.change(tableId, (change) => {
        const gathering = stillGathering(change.table);
        return gathering.ok ? leaveLobby(change, call.userId) : gathering;
      });
      return told(left, "You have left the lobby.");
    }),
    control("computers", async (call, [tableId, count]) =>
      told(
        await call.change(
          tableId,
          byHost(call, (change) => seatComputers(change, count)),
        ),
        "A computer takes a seat. **Options** sets how well it plays.",
      ),
    ),
    control("suggested", async (call, [tableId]) => {
      const changed = await call.change(
        tableId,
        byHost(call, (change) => {
          const { options, players, turnMs } = change.table;
          return setOptions(
            change,
            change.game.lobby.notes(options, players.length, turnMs).suggestion
              ?.options ?? {},
          );
        }),
      );
      return told(changed, "Done. **Options** can change it back.");
    }),
  ],
};
