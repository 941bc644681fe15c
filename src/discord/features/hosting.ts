import { ComponentType, SelectMenuDefaultValueType } from "discord.js";
import { z } from "zod";
import { STRENGTHS } from "../../engine/computer.ts";
import { done, refuse } from "../../engine/result.ts";
import {
  readTurnTime,
  writeDuration,
  writePace,
} from "../../tables/clocks/durations.ts";
import type { Act } from "../../tables/host.ts";
import {
  computersAt,
  removeJoiner,
  reserveSeats,
  setOptions,
  setStrength,
} from "../../tables/life/lobby.ts";
import { askForPace } from "../../tables/life/requests.ts";
import type { Hosted } from "../../tables/seating.ts";
import { byHost } from "../acting.ts";
import type { Call } from "../call.ts";
import { snowflakeSchema } from "../command-options.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, type Reply, type Screen } from "../feature.ts";
import { MOST_ROWS, menu, row } from "../render/components.ts";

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

function optionsScreen({ table, game }: Hosted): Screen {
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
        customId("option", id, name),
        values.map(({ value, label }) => ({
          value: String(value),
          label,
          selected: value === table.options[name],
        })),
      ),
    ),
    menu("Pace", customId("pace", id), paces),
    ...(strength
      ? [menu("How well computers play", customId("strength", id), strengths)]
      : []),
  ];
  return {
    text: `Your table, your rules. It has ${writePace(turnMs)}; /game pace takes any other.`,
    components: rows.slice(0, MOST_ROWS),
  };
}

function seatsScreen({ table, game }: Hosted): Screen {
  const joiners = table.players
    .filter(({ userId }) => userId !== table.hostId)
    .map(({ userId, name }) => ({ value: userId ?? name, label: name }));
  const reserve = row({
    type: ComponentType.UserSelect,
    custom_id: customId("reserve", table.id),
    placeholder: "Reserve seats for…",
    min_values: 0,
    max_values: game.lobby.maxSeats - 1,
    default_values: table.reserved.map((id) => ({
      id,
      type: SelectMenuDefaultValueType.User,
    })),
  });
  return {
    text: "Keep seats for friends, or show somebody the door. Whoever you remove can come back only to a reserved seat.",
    components: [
      reserve,
      ...(joiners.length > 0
        ? [menu("Remove…", customId("remove", table.id), joiners)]
        : []),
    ],
  };
}

async function adjust(
  call: Call,
  tableId: string,
  screen: (hosted: Hosted) => Screen,
  act: Act<unknown>,
): Promise<Reply> {
  const changed = await call.change(tableId, byHost(call, act));
  return changed.ok ? screen(changed.value.change) : changed;
}

/** The host's private controls over a lobby. */
export const hosting: Feature = {
  commands: [],
  controls: [
    control("hosting", (call, [tableId, page]) =>
      adjust(
        call,
        tableId,
        page === "seats" ? seatsScreen : optionsScreen,
        () => done,
      ),
    ),
    control("option", (call, [tableId, name], [chosen]) =>
      adjust(call, tableId, optionsScreen, (change) => {
        const form = change.game.lobby.options.find(
          (known) => known.name === name,
        );
        const option = form?.values.find(
          ({ value }) => String(value) === chosen,
        );
        return option
          ? setOptions(change, { [name]: option.value })
          : refuse(NOT_OFFERED);
      }),
    ),
    control("pace", (call, [tableId], [chosen = ""]) =>
      adjust(call, tableId, optionsScreen, (change) => {
        const turnMs = readTurnTime(chosen);
        return turnMs.ok
          ? askForPace(change, call.userId, turnMs.value)
          : turnMs;
      }),
    ),
    control("strength", (call, [tableId], [chosen]) =>
      adjust(call, tableId, optionsScreen, (change) => {
        const strength = STRENGTHS.find((known) => known === chosen);
        return strength ? setStrength(change, strength) : refuse(NOT_OFFERED);
      }),
    ),
    control("reserve", (call, [tableId], chosen) =>
      adjust(call, tableId, seatsScreen, (change) => {
        const userIds = z.array(snowflakeSchema).safeParse(chosen);
        return userIds.success
          ? reserveSeats(change, userIds.data)
          : refuse(NOT_OFFERED);
      }),
    ),
    control("remove", (call, [tableId], [who = ""]) =>
      adjust(call, tableId, seatsScreen, (change) => removeJoiner(change, who)),
    ),
  ],
};
