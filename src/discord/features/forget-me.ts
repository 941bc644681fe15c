import { countOf } from "../../engine/text.ts";
import type { Call } from "../call.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, type Reply } from "../feature.ts";
import { button, buttonRows } from "../render/components.ts";

async function confirm(call: Call): Promise<Reply> {
  const { length: seats } = await call.services.host.tablesOf(call.userId);
  const lines = [
    "**Erase all that I know about you?** It cannot be undone.",
    "Your settings, results and ratings go, on every server. So do your name, orders and notes at every table, past and present.",
    ...(seats > 0
      ? [
          `You will leave ${countOf(seats, "open table")}. Where the game has begun, the computer takes your seat.`,
        ]
      : []),
    "Messages that are already in Discord stay there.",
  ];
  return {
    text: lines.join("\n"),
    components: buttonRows([
      button("Forget me", customId("forget", "yes"), "danger"),
      button("Keep my record", customId("forget", "no")),
    ]),
  };
}

async function forget(call: Call): Promise<Reply> {
  const { eraser, logger } = call.services;
  try {
    const stuck = await eraser.forget(call.userId);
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

export const forgetMe: Feature = {
  commands: [
    {
      path: "forget-me",
      description:
        "Erase your settings and record, and your name at every table",
      anywhere: true,
      run: confirm,
    },
  ],
  controls: [
    control("forget", async (call, [sure]) =>
      sure === "yes" ? forget(call) : { text: "Nothing was erased." },
    ),
  ],
};
