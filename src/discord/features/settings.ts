import { z } from "zod";
import type { Habits, Profile } from "../../tables/people/profile.ts";
import {
  localTime,
  placeOf,
  readQuietHours,
  readZone,
  writeQuietHours,
  zonesMatching,
} from "../../tables/people/time-zones.ts";
import type { Call } from "../call.ts";
import {
  choiceOption,
  searchOption,
  textOption,
  typedSchema,
  yesNoOption,
} from "../command-options.ts";
import { customId } from "../custom-id.ts";
import {
  control,
  type Feature,
  type Reply,
  type Screen,
  withOptions,
} from "../feature.ts";
import { button, buttonRows, MOST_OPTIONS } from "../render/components.ts";
import { hourMenu } from "./time-question.ts";

function settingsScreen(
  { habits: { zone, quiet, dm }, hints }: Profile,
  now: number,
): Screen {
  const nights = quiet
    ? `${writeQuietHours(quiet)}${zone ? "" : ", once I know your time"}`
    : "none";
  return {
    text: [
      `**Your time:** ${zone ? `${localTime(zone, now)}, as in ${placeOf(zone)}` : "not set"}`,
      `**Quiet hours:** ${nights}. Change them with /settings quiet-hours.`,
      `**Pings:** ${dm ? "by DM, or in the channel if your DMs are closed" : "in the table's channel"}`,
      `**Hints:** ${hints ? "on" : "off"}`,
    ].join("\n"),
    components: [
      hourMenu(now),
      ...buttonRows([
        button(
          dm ? "Ping me in the channel" : "Ping me by DM",
          customId("setting", "dm", dm ? "no" : "yes"),
        ),
        button(
          hints ? "Turn hints off" : "Turn hints on",
          customId("setting", "hints", hints ? "no" : "yes"),
        ),
      ]),
    ],
  };
}

const schema = z.object({
  hints: z.boolean().optional(),
  pings: z.enum(["channel", "dm"]).optional(),
  "time-zone": typedSchema.optional(),
  "quiet-hours": typedSchema.optional(),
});

async function update(
  call: Call,
  options: z.infer<typeof schema>,
): Promise<Reply> {
  const { preferences, clock } = call.services;
  const zone =
    options["time-zone"] === undefined
      ? undefined
      : readZone(options["time-zone"]);
  const quiet =
    options["quiet-hours"] === undefined
      ? undefined
      : readQuietHours(options["quiet-hours"]);
  if (zone?.ok === false) return zone;
  if (quiet?.ok === false) return quiet;
  const habits: Partial<Habits> = {
    ...(zone && { zone: zone.value }),
    ...(quiet && { quiet: quiet.value }),
    ...(options.pings && { dm: options.pings === "dm" }),
  };
  if (options.hints !== undefined) {
    await preferences.updateProfile(call.userId, { hints: options.hints });
    call.hasChanged = true;
  }
  if (Object.keys(habits).length > 0) {
    await preferences.updateHabits(call.userId, habits);
    call.hasChanged = true;
  }
  return settingsScreen(await preferences.profile(call.userId), clock.now());
}

export const settings: Feature = {
  commands: [
    {
      path: "settings",
      description: "Your time zone, quiet hours, pings and hints",
      anywhere: true,
      options: [
        yesNoOption(
          "hints",
          "Explain each mechanism the first time you meet it",
        ),
        choiceOption("pings", "Where to call you", [
          { name: "In the channel", value: "channel" },
          { name: "By DM", value: "dm" },
        ]),
        searchOption("time-zone", "A large city near you"),
        textOption(
          "quiet-hours",
          "Such as 23:00-08:00, or off. Up to 12 hours",
        ),
      ],
      run: withOptions(schema, update),
      suggest: async (call, typed) =>
        zonesMatching(typed)
          .slice(0, MOST_OPTIONS)
          .map((zone) => ({
            name: `${zone} (${localTime(zone, call.services.clock.now())})`,
            value: zone,
          })),
    },
  ],
  controls: [
    control("setting", (call, [which, answer]) =>
      update(
        call,
        which === "hints"
          ? { hints: answer === "yes" }
          : { pings: answer === "yes" ? "dm" : "channel" },
      ),
    ),
  ],
};
