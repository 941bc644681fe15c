import {
  ChannelType,
  ComponentType,
  channelMention,
  PermissionFlagsBits,
  roleMention,
  SelectMenuDefaultValueType,
} from "discord.js";
import { z } from "zod";
import { done, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import type { ServerSetup } from "../../tables/people/server-setup.ts";
import type { Call } from "../call.ts";
import { snowflakeSchema } from "../command-options.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, type Reply, type Screen } from "../feature.ts";
import { button, MOST_OPTIONS, row } from "../render/components.ts";

export function mayHostHere(
  call: Call,
  { channelIds }: ServerSetup,
): Result<null> {
  if (
    channelIds.length === 0 ||
    channelIds.includes(call.parentId ?? call.channelId)
  )
    return done;
  return refuse(
    `On this server, tables open in ${listOf(channelIds.map(channelMention))}.`,
  );
}

function setupScreen({
  channelIds,
  alwaysThread,
  lobbyRoleId,
}: ServerSetup): Screen {
  const ping =
    lobbyRoleId === null
      ? "nobody"
      : `${roleMention(lobbyRoleId)}, if anybody may mention that role`;
  return {
    text: [
      `**Tables open in:** ${listOf(channelIds.map(channelMention)) || "any channel"}`,
      `**Threads:** ${alwaysThread ? "every table gets one" : "when asked for, or when the channel has a table"}`,
      `**A new lobby pings:** ${ping}`,
    ].join("\n"),
    components: [
      row({
        type: ComponentType.ChannelSelect,
        custom_id: customId("setup", "channels"),
        placeholder: "Channels where tables may open",
        channel_types: [ChannelType.GuildText, ChannelType.GuildForum],
        min_values: 0,
        max_values: MOST_OPTIONS,
        default_values: channelIds.map((id) => ({
          id,
          type: SelectMenuDefaultValueType.Channel,
        })),
      }),
      row({
        type: ComponentType.RoleSelect,
        custom_id: customId("setup", "role"),
        placeholder: "A role to ping for lobbies",
        min_values: 0,
        max_values: 1,
        default_values:
          lobbyRoleId === null
            ? []
            : [{ id: lobbyRoleId, type: SelectMenuDefaultValueType.Role }],
      }),
      row(
        button(
          alwaysThread ? "Allow tables in channels" : "Always use threads",
          customId("setup", alwaysThread ? "inline" : "threads"),
        ),
      ),
    ],
  };
}

async function update(
  call: Call,
  changes: Partial<ServerSetup> | null,
): Promise<Reply> {
  const { guildId, managesServer, services } = call;
  if (guildId === null || !managesServer)
    return refuse(
      "/setup is for members with **Manage Server**. Ask one of them.",
    );
  if (!changes) return setupScreen(await services.preferences.setup(guildId));
  const updated = await services.preferences.updateSetup(guildId, changes);
  call.hasChanged = true;
  return setupScreen(updated);
}

export const setup: Feature = {
  commands: [
    {
      path: "setup",
      description:
        "Choose where tables may open on this server, and whom lobbies ping",
      needs: PermissionFlagsBits.ManageGuild,
      run: (call) => update(call, null),
    },
  ],
  controls: [
    control("setup", async (call, [which], values) => {
      const ids = z.array(snowflakeSchema).safeParse(values).data;
      if (!ids) return refuse("That is not one of the choices.");
      if (which === "channels") return update(call, { channelIds: ids });
      return update(
        call,
        which === "role"
          ? { lobbyRoleId: ids[0] ?? null }
          : { alwaysThread: which === "threads" },
      );
    }),
  ],
};
