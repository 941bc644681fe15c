import { channelMention, PermissionFlagsBits, roleMention } from "discord.js";
import { z } from "zod";
import {
  button,
  MOST_OPTIONS,
  menu,
  type Option,
  type Reply,
  type Screen,
} from "../../discord/render/screen.ts";
import { snowflakeSchema } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import { setupOf } from "../../discord/routing/who-may.ts";
import { refuse } from "../../engine/result.ts";
import { listOf, verbatim } from "../../engine/text.ts";
import type { ServerSetup } from "../../tables/people/preferences.ts";
import type { Services } from "../../tables/runtime/services.ts";
import { moderationIds } from "./ids.ts";

type BoxOption = Option & { readonly isDefault: boolean };

/** Each game that the server has a box for, with every box that could be its default. */
async function boxOptions(
  { services }: Context,
  guildId: string,
): Promise<BoxOption[]> {
  const options: BoxOption[] = [];
  for (const game of services.games) {
    const choices = await services.boxes.choices(guildId, game.id);
    for (const { name, hash, isDefault } of choices.length > 1 ? choices : []) {
      const value = `${game.id}/${hash ?? ""}`;
      options.push({
        value,
        label: verbatim(name),
        detail: game.name,
        isDefault,
      });
    }
  }
  return options;
}

function setupScreen(
  { channelIds, alwaysThread, lobbyRoleId }: ServerSetup,
  boxes: readonly BoxOption[],
): Screen {
  const ping =
    lobbyRoleId === null
      ? "nobody"
      : `${roleMention(lobbyRoleId)}, if anybody may mention that role`;
  return {
    text: [
      `**Tables open in:** ${listOf(channelIds.map(channelMention)) || "any channel"}`,
      `**Threads:** ${alwaysThread ? "every table gets one" : "when asked for, or when the channel has a table"}`,
      `**A new lobby pings:** ${ping}`,
      ...boxes
        .filter(({ isDefault }) => isDefault)
        .map(({ label, detail }) => `**Default box for ${detail}:** ${label}`),
    ].join("\n"),
    rows: [
      {
        kind: "channels",
        id: moderationIds.setup("channels"),
        placeholder: "Channels where tables may open",
        selected: channelIds,
        max: MOST_OPTIONS,
      },
      {
        kind: "roles",
        id: moderationIds.setup("role"),
        placeholder: "A role to ping for lobbies",
        selected: lobbyRoleId === null ? [] : [lobbyRoleId],
        max: 1,
      },
      menu(
        "The default box, for rated games",
        moderationIds.setup("box"),
        boxes,
      ),
      [
        button(
          alwaysThread ? "Allow tables in channels" : "Always use threads",
          moderationIds.setup(alwaysThread ? "inline" : "threads"),
        ),
      ],
    ],
  };
}

/** Makes the change, if there is one, and shows the settings as that leaves them. */
async function update(
  context: Context,
  change?: (services: Services, guildId: string) => Promise<unknown>,
): Promise<Reply> {
  const { guildId } = context.place;
  if (guildId === null || !context.caller.managesServer)
    return refuse(
      "/setup is for members with **Manage Server**. Ask one of them.",
    );
  if (change) await context.save((services) => change(services, guildId));
  return setupScreen(
    await setupOf(context, guildId),
    await boxOptions(context, guildId),
  );
}

export const setup: Feature = [
  command({
    path: "setup",
    description:
      "Choose where tables may open on this server, and whom lobbies ping",
    heading: "Run it",
    needs: PermissionFlagsBits.ManageGuild,
    run: (context) => update(context),
  }),
  control(moderationIds.setup, async (context, [which], values) => {
    if (which === "box") {
      const [gameId = "", hash = ""] = values[0]?.split("/") ?? [];
      return update(context, ({ boxes }, guildId) =>
        boxes.setDefault(guildId, gameId, hash),
      );
    }
    const ids = z.array(snowflakeSchema).safeParse(values).data;
    if (!ids) return refuse("That is not one of the choices.");
    const changes = {
      channels: { channelIds: ids },
      role: { lobbyRoleId: ids[0] ?? null },
      threads: { alwaysThread: true },
      inline: { alwaysThread: false },
    };
    return update(context, ({ preferences }, guildId) =>
      preferences.updateSetup(guildId, changes[which]),
    );
  }),
];
