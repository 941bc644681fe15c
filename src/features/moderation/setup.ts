import { channelMention, PermissionFlagsBits, roleMention } from "discord.js";
import { z } from "zod";
import type { Option } from "../../discord/render/screen.ts";
import {
  button,
  MOST_OPTIONS,
  menu,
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
import { BUILT_IN } from "../../tables/boxes/box-file.ts";
import type { ServerSetup } from "../../tables/people/preferences.ts";
import { moderationIds } from "./ids.ts";

type BoxOption = Option & { readonly isDefault: boolean };

/** Each game that the server has a box for, with every box that could be its default. */
async function boxOptions(
  { services }: Context,
  guildId: string,
): Promise<BoxOption[]> {
  const listed = await services.boxes.list(guildId);
  return services.games.flatMap(({ id, name: game }) => {
    const own = listed.filter((box) => box.game === id);
    const builtIn = {
      name: BUILT_IN,
      hash: "",
      isDefault: !own.some(({ isDefault }) => isDefault),
    };
    return (own.length > 0 ? [builtIn, ...own] : []).map(
      ({ name, hash, isDefault }) => ({
        value: `${id}/${hash}`,
        label: verbatim(name),
        detail: game,

        isDefault,
      }),
    );
  });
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

async function update(
  context: Context,
  changes: Partial<ServerSetup> | null,
  defaultBox?: string,
): Promise<Reply> {
  const {
    place: { guildId },
    caller,
  } = context;
  if (guildId === null || !caller.managesServer)
    return refuse(
      "/setup is for members with **Manage Server**. Ask one of them.",
    );
  if (defaultBox !== undefined) {
    const [gameId = "", hash = ""] = defaultBox.split("/");
    await context.save(({ boxes }) => boxes.setDefault(guildId, gameId, hash));
  }
  if (changes)
    await context.save(({ preferences }) =>
      preferences.updateSetup(guildId, changes),
    );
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
    run: (context) => update(context, null),
  }),
  control(moderationIds.setup, async (context, [which], values) => {
    if (which === "box") return update(context, null, values[0]);
    const ids = z.array(snowflakeSchema).safeParse(values).data;
    if (!ids) return refuse("That is not one of the choices.");
    if (which === "channels") return update(context, { channelIds: ids });
    return update(
      context,
      which === "role"
        ? { lobbyRoleId: ids[0] ?? null }
        : { alwaysThread: which === "threads" },
    );
  }),
];
