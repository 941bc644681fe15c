import {
  button,
  menu,
  type Picker,
  type Reply,
  type Screen,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { control, type Feature } from "../../discord/routing/feature.ts";
import { byHost } from "../../discord/routing/who-may.ts";
import { STRENGTHS } from "../../engine/computer.ts";
import { done, refuse } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import {
  allowSuggestions,
  removeJoiner,
  reserveSeats,
  setAutoStart,
  setOptions,
  setStrength,
} from "../../tables/actions/lobby.ts";
import { askForPace } from "../../tables/actions/requests.ts";
import {
  readTurnTime,
  writeDuration,
  writePace,
} from "../../tables/model/durations.ts";
import { checkInLobby, computersAt } from "../../tables/model/lobby.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { userIdsAt } from "../../tables/model/seats.ts";
import type { Act } from "../../tables/runtime/tables.ts";
import { lobbyIds } from "./ids.ts";

const PACES = [
  "1 minute",
  "5 minutes",
  "1 hour",
  "12 hours",
  "1 day",
  "2 days",
  "7 days",
  "off",
];
const NOT_OFFERED = "That is not one of the choices.";

function optionsScreen({ table, game }: LoadedTable): Screen {
  const { id, turnMs } = table;
  const [strength] = computersAt(table);
  const current = turnMs === null ? "off" : writeDuration(turnMs);
  const paces = [...new Set([...PACES, current])].map((pace) => ({
    value: pace,
    label: pace === "off" ? "No clock" : `${pace} a turn`,
    selected: pace === current,
  }));
  const strengths = STRENGTHS.map((value) => ({
    value,
    label: `Computers: ${value}`,
    selected: value === strength,
  }));
  const rows = [
    ...game.lobby.options.map(({ name, description, values }) =>
      menu(
        description,
        lobbyIds.option(id, name),
        values.map(({ value, label }) => ({
          value: String(value),
          label,
          selected: value === table.options[name],
        })),
      ),
    ),
    menu("Pace", lobbyIds.pace(id), paces),
    ...(strength
      ? [menu("How well computers play", lobbyIds.strength(id), strengths)]
      : []),
  ];
  return {
    text: `Your table, your rules. It has ${writePace(turnMs)}; /game pace takes any other. **Seats** can allow suggested moves.`,
    rows,
  };
}

function seatsScreen({ table, game }: LoadedTable, readerId: string): Screen {
  const joiners = table.players
    .filter(({ userId }) => userId !== readerId)
    .map(({ userId, name }) => ({
      value: userId ?? name,
      label: verbatim(name),
    }));
  const reserve: Picker = {
    kind: "people",
    id: lobbyIds.reserve(table.id),
    placeholder: "Reserve seats for…",
    selected: table.reserved,
    max: game.lobby.maxSeats - (table.players.length - joiners.length),
  };
  const autoStart = button(
    table.autoStart
      ? "Wait for me to press Start"
      : "Start by itself when full",
    lobbyIds.autoStart(table.id, table.autoStart ? "no" : "yes"),
  );
  const suggestions = button(
    table.suggestions ? "Forbid suggested moves" : "Allow suggested moves",
    lobbyIds.suggestions(table.id, table.suggestions ? "no" : "yes"),
  );
  return {
    text: "Keep seats for friends, or show somebody the door. Whoever you remove can come back only to a reserved seat.",
    rows: [
      reserve,
      menu("Remove…", lobbyIds.remove(table.id), joiners),
      [autoStart, suggestions],
    ],
  };
}

async function adjust(
  context: Context,
  tableId: string,
  screen: (loaded: LoadedTable) => Screen,
  act: Act<unknown>,
): Promise<Reply> {
  const changed = await context.tables.change(tableId, byHost(context, act));
  if (!changed.ok) return changed;
  const { change } = changed.value;
  return change.table.play
    ? { text: "The table is full, so the game is on." }
    : screen(change);
}

/** A moderator may do here what the host may. That is told to the lobby, and recorded. With no `act`, they only look. */
async function adjustSeats(
  context: Context,
  tableId: string,
  act: Act<unknown> | null,
  removed?: string,
): Promise<Reply> {
  const { userId: byId } = context.caller;
  const screen = (loaded: LoadedTable): Screen => seatsScreen(loaded, byId);
  const found = await context.tables.withId(tableId);
  if (!found.ok) return found;
  const { table } = found.value;
  if (
    table.hostId === byId ||
    table.status !== "lobby" ||
    !(await context.tables.moderates(table))
  )
    return adjust(context, tableId, screen, act ?? (() => done));
  if (!act) return screen(found.value);
  const changed = await context.tables.change(tableId, (change) => {
    const gathering = checkInLobby(change.table);
    change.emit({ type: "moderatorSteppedIn" });
    return gathering.ok ? act(change) : gathering;
  });
  if (!changed.ok) return changed;
  const userId = userIdsAt(table).find((each) => each === removed) ?? null;
  const { guildId } = table;
  await context.save(({ moderation }) =>
    moderation.record({
      guildId,
      kind: "seats",
      byId,
      userId,
      detail: tableId,
    }),
  );
  const { change } = changed.value;
  return change.table.status === "lobby"
    ? screen(change)
    : { text: "Done. That was the end of the lobby." };
}

/** The host's private controls over a lobby. */
export const lobbyOptions: Feature = [
  control(lobbyIds.hosting, (context, [tableId, page]) =>
    page === "seats"
      ? adjustSeats(context, tableId, null)
      : adjust(context, tableId, optionsScreen, () => done),
  ),
  control(lobbyIds.option, (context, [tableId, name], [chosen]) =>
    adjust(context, tableId, optionsScreen, (change) => {
      const form = change.game.lobby.options.find(
        (known) => known.name === name,
      );
      const option = form?.values.find(({ value }) => String(value) === chosen);
      return option
        ? setOptions(change, { [name]: option.value })
        : refuse(NOT_OFFERED);
    }),
  ),
  control(lobbyIds.pace, (context, [tableId], [chosen = ""]) =>
    adjust(context, tableId, optionsScreen, (change) => {
      const turnMs = readTurnTime(chosen);
      return turnMs.ok
        ? askForPace(change, context.caller, turnMs.value)
        : turnMs;
    }),
  ),
  control(lobbyIds.strength, (context, [tableId], [chosen]) =>
    adjust(context, tableId, optionsScreen, (change) => {
      const strength = STRENGTHS.find((known) => known === chosen);
      return strength ? setStrength(change, strength) : refuse(NOT_OFFERED);
    }),
  ),
  control(lobbyIds.reserve, async (context, [tableId], userIds) => {
    for (const userId of userIds) {
      const guest = await context.caller.invitee(userId);
      if (!guest.ok) return guest;
    }
    return adjustSeats(context, tableId, (change) =>
      reserveSeats(change, userIds),
    );
  }),
  control(lobbyIds.autoStart, (context, [tableId, answer]) =>
    adjustSeats(context, tableId, (change) =>
      setAutoStart(change, answer === "yes"),
    ),
  ),
  control(lobbyIds.suggestions, (context, [tableId, answer]) =>
    adjustSeats(context, tableId, (change) =>
      allowSuggestions(change, answer === "yes"),
    ),
  ),
  control(lobbyIds.remove, (context, [tableId], [who = ""]) =>
    adjustSeats(context, tableId, (change) => removeJoiner(change, who), who),
  ),
];
