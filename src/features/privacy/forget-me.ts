import { button, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import { countOf } from "../../engine/text.ts";
import { privacyIds } from "./ids.ts";

async function confirm(context: Context): Promise<Reply> {
  const { length: seats } = await context.services.tables.tablesOf(
    context.caller.userId,
  );
  const lines = [
    "**Erase all that I know about you?** It cannot be undone.",
    "Your settings, results and ratings go, on every server. So do your name, orders and notes at every table and event, past and present.",
    ...(seats > 0
      ? [
          `You will leave ${countOf(seats, "open table")}. Where the game has begun, the computer takes your seat.`,
        ]
      : []),
    "Messages that are already in Discord stay there, and so does any ban.",
  ];
  return {
    text: lines.join("\n"),
    rows: [
      [
        button("Forget me", privacyIds.forget("yes"), "danger"),
        button("Keep my record", privacyIds.forget("no")),
      ],
    ],
  };
}

async function forget(context: Context): Promise<Reply> {
  const { logger } = context.services;
  try {
    const stuck = await context.save(({ eraser }) =>
      eraser.forget(context.caller.userId),
    );
    return {
      text:
        stuck === 0
          ? "You are forgotten. The best that money can buy."
          : `You are forgotten, except at ${countOf(stuck, "table")} whose saved game I can't read. Once a member with Manage Messages has used /game end there, ask me again.`,
    };
  } catch (error) {
    // The usual apology says that nothing was changed, which may not be so.
    logger.error({ err: error }, "An erasure was cut short");
    return {
      text: "⚠️ Something went wrong before I had erased everything. /forget-me again finishes the job.",
    };
  }
}

export const forgetMe: Feature = [
  command({
    path: "forget-me",
    description: "Erase your settings and record, and your name at every table",
    heading: "Your record",
    anywhere: true,
    run: confirm,
  }),
  control(privacyIds.forget, async (context, [sure]) =>
    sure === "yes" ? forget(context) : { text: "Nothing was erased." },
  ),
];
