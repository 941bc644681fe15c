import { z } from "zod";
import {
  type Button,
  button,
  MOST_OPTIONS,
  type Reply,
  type Screen,
} from "../../discord/render/screen.ts";
import {
  choiceOption,
  searchOption,
  textOption,
  typedSchema,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import {
  control,
  type Feature,
  withOptions,
} from "../../discord/routing/feature.ts";
import type { PingSettings } from "../../tables/model/person.ts";
import type { Profile } from "../../tables/people/profile.ts";
import {
  localTime,
  placeOf,
  readQuietHours,
  writeQuietHours,
} from "../../tables/people/time-zones.ts";
import { hourMenu, onlyZone, whichZone } from "./time-question.ts";
import { readZone, suggestZones } from "./zone-search.ts";

/** Each switch's label while it is off, and while it is on. */
const SWITCHES = {
  dm: ["Ping me by DM", "Ping me in the channel"],
  secrets: ["DM me about secret offers", "No DMs about secret offers"],
  hints: ["Turn hints on", "Turn hints off"],
  text: ["Turn text mode on", "Turn text mode off"],
  invitations: ["Take invitations", "Refuse invitations"],
} as const;

function switchButton(
  which: keyof typeof SWITCHES,
  isOn: boolean | null,
): Button {
  const [turnOn, turnOff] = SWITCHES[which];
  return button(
    isOn ? turnOff : turnOn,
    customId("setting", which, isOn ? "no" : "yes"),
  );
}

function settingsScreen(
  { habits, hints, textMode, invitations }: Profile,
  now: number,
): Screen {
  const { zone, quiet, dm, secretDm } = habits;
  const nights = quiet
    ? `${writeQuietHours(quiet)}${zone ? "" : ", once I know your time"}`
    : "none";
  return {
    text: [
      `**Your time:** ${zone ? `${localTime(zone, now)}, as in ${placeOf(zone)}` : "not set"}`,
      `**Quiet hours:** ${nights}. /settings has **quiet-hours** to change them.`,
      `**Pings:** ${dm ? "by DM, or in the channel if your DMs are closed" : "in the table's channel"}`,
      `**Invitations:** ${invitations ? "others may offer you a seat" : "refused"}`,
      `**Secret offers:** ${dm || secretDm ? "I DM you" : "they wait for your next panel"}`,
      `**Hints:** ${hints ? "on" : "off"}`,
      `**Text mode:** ${textMode ? "on: every panel gives the whole position in words" : "off"}`,
    ].join("\n"),
    rows: [
      hourMenu(now),
      [
        switchButton("dm", dm),
        ...(dm ? [] : [switchButton("secrets", secretDm)]),
        switchButton("hints", hints),
        switchButton("text", textMode),
        switchButton("invitations", invitations),
      ],
    ],
  };
}

const schema = z.object({
  hints: z.boolean().optional(),
  invitations: z.boolean().optional(),
  "text-mode": z.boolean().optional(),
  pings: z.enum(["channel", "dm"]).optional(),
  "secret-offers": z.boolean().optional(),
  "time-zone": typedSchema.optional(),
  "quiet-hours": typedSchema.optional(),
});

async function update(
  context: Context,
  options: z.infer<typeof schema>,
): Promise<Reply> {
  const { clock } = context.services;
  const zones =
    options["time-zone"] === undefined
      ? undefined
      : readZone(options["time-zone"], clock.now());
  const quiet =
    options["quiet-hours"] === undefined
      ? undefined
      : readQuietHours(options["quiet-hours"]);
  if (zones?.ok === false) return zones;
  if (quiet?.ok === false) return quiet;
  const zone = zones && onlyZone(zones.value);
  const habits: Partial<PingSettings> = {
    ...(zone && { zone }),
    ...(quiet && { quiet: quiet.value }),
    ...(options.pings && { dm: options.pings === "dm" }),
    ...(options["secret-offers"] !== undefined && {
      secretDm: options["secret-offers"],
    }),
  };
  const { hints, invitations, "text-mode": textMode } = options;
  const switches: Partial<Profile> = {
    ...(invitations !== undefined && { invitations }),
    ...(hints !== undefined && { hints }),
    ...(textMode !== undefined && { textMode }),
  };
  if (Object.keys(switches).length > 0) await context.updateProfile(switches);
  if (Object.keys(habits).length > 0) await context.updatePingSettings(habits);
  if (zones && !zone) return whichZone(zones.value, clock.now());
  return settingsScreen(await context.profile(), clock.now());
}

export const settings: Feature = [
  {
    path: "settings",
    description: "Your time zone, quiet hours, pings, hints and text mode",
    anywhere: true,
    options: [
      yesNoOption("hints", "Explain each mechanism the first time you meet it"),
      choiceOption("pings", "Where to ping you", [
        { name: "In the channel", value: "channel" },
        { name: "By DM", value: "dm" },
      ]),
      searchOption(
        "time-zone",
        "Your city or country, or such as CET or UTC+2",
      ),
      textOption("quiet-hours", "Such as 23:00-08:00, or off. Up to 12 hours"),
      yesNoOption(
        "text-mode",
        "Words in place of pictures on your panels, as for a screen reader",
      ),
      yesNoOption(
        "invitations",
        "Whether others may keep or offer you a seat, which pings you",
      ),
      yesNoOption("secret-offers", "A DM when a secret offer waits for you"),
    ],
    run: withOptions(schema, update),
    suggest: async (context, typed) => {
      const now = context.services.clock.now();
      return suggestZones(typed, now, MOST_OPTIONS).map(({ zone, label }) => ({
        name: `${label} (${localTime(zone, now)})`,
        value: zone,
      }));
    },
  },
  control("setting", (context, [which, answer]) => {
    const on = answer === "yes";
    const choices = {
      hints: { hints: on },
      invitations: { invitations: on },
      text: { "text-mode": on },
      secrets: { "secret-offers": on },
      dm: { pings: on ? "dm" : "channel" },
    } as const;
    return update(context, choices[which]);
  }),
];
