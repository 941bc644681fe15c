import {
  type Button,
  button,
  MOST_OPTIONS,
  type Reply,
  type Screen,
} from "../../discord/render/screen.ts";
import type { Given } from "../../discord/routing/command-options.ts";
import {
  choiceOption,
  interpreted,
  searchOption,
  textOption,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Values } from "../../discord/routing/feature.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import type { PingSettings } from "../../tables/model/person.ts";
import type { Profile } from "../../tables/people/profile.ts";
import { SWITCH_KEYS, SWITCHES } from "../../tables/people/switches.ts";
import {
  localTime,
  placeOf,
  readQuietHours,
  writeQuietHours,
} from "../../tables/people/time-zones.ts";
import { readZone, suggestZones } from "../../tables/people/zone-search.ts";
import { hourMenu } from "../screens/welcome.ts";
import { settingIds } from "./ids.ts";
import { onlyZone, whichZone } from "./time-question.ts";

function switchButton(
  label: string,
  option: string,
  isOn: boolean | null,
): Button {
  return button(label, settingIds.setting(option, isOn ? "no" : "yes"));
}

function settingsScreen(profile: Profile, now: number): Screen {
  const { zone, quiet, dm, secretDm } = profile.habits;
  const nights = quiet
    ? `${writeQuietHours(quiet)}${zone ? "" : ", once I know your time"}`
    : "none";
  const switches = SWITCH_KEYS.map((key) => {
    const { option, title, on, off } = SWITCHES[key];
    const [state, label] = profile[key] ? on : off;
    return {
      line: `**${title}:** ${state}`,
      button: switchButton(label, option, profile[key]),
    };
  });
  const secrets = secretDm
    ? "No DMs about secret offers"
    : "DM me about secret offers";
  return {
    text: [
      `**Your time:** ${zone ? `${localTime(zone, now)}, as in ${placeOf(zone)}` : "not set"}`,
      `**Quiet hours:** ${nights}. /settings has **quiet-hours** to change them.`,
      `**Pings:** ${dm ? "by DM, or in the channel if your DMs are closed" : "in the table's channel"}`,
      `**Secret offers:** ${dm || secretDm ? "I DM you" : "they wait for your next panel"}`,
      ...switches.map(({ line }) => line),
    ].join("\n"),
    rows: [
      hourMenu(now),
      [
        switchButton(dm ? "Ping me in the channel" : "Ping me by DM", "dm", dm),
        ...(dm ? [] : [switchButton(secrets, "secrets", secretDm)]),
        ...switches.map((each) => each.button),
      ],
    ],
  };
}

/** These say when and where to ping somebody, so each of their tables is told of a change. */
const PING_OPTIONS = {
  pings: choiceOption("Where to ping you", [
    { name: "In the channel", value: "channel" },
    { name: "By DM", value: "dm" },
  ]),
  "time-zone": searchOption("Your city or country, or such as CET or UTC+2"),
  "quiet-hours": interpreted(
    textOption("Such as 23:00-08:00, or off. Up to 12 hours"),
    readQuietHours,
  ),
  "secret-offers": yesNoOption("A DM when a secret offer waits for you"),
};

const SWITCH_OPTIONS = Object.fromEntries(
  Object.values(SWITCHES).map(({ option, description }) => [
    option,
    yesNoOption(description),
  ]),
);

async function update(
  { caller, services }: Context,
  given: Partial<Values<typeof PING_OPTIONS>> & Given,
): Promise<Reply> {
  const now = services.clock.now();
  const {
    pings,
    "time-zone": place,
    "quiet-hours": quiet,
    "secret-offers": secretDm,
  } = given;
  const zones = place === undefined ? undefined : await readZone(place, now);
  if (zones?.ok === false) return zones;
  const zone = zones && onlyZone(zones.value);
  const pingSettings: Partial<PingSettings> = {
    ...(zone && { zone }),
    ...(quiet !== undefined && { quiet }),
    ...(pings && { dm: pings === "dm" }),
    ...(secretDm !== undefined && { secretDm }),
  };
  for (const key of SWITCH_KEYS) {
    const isOn = given[SWITCHES[key].option];
    if (typeof isOn === "boolean") await caller.updateProfile({ [key]: isOn });
  }
  if (Object.keys(pingSettings).length > 0)
    await caller.updatePingSettings(pingSettings);
  if (zones && !zone) return whichZone(zones.value, now);
  return settingsScreen(await caller.profile(), now);
}

export const settings: Feature = [
  command({
    path: "settings",
    description: "Your time zone, quiet hours, pings, hints and text mode",
    heading: "Take your time",
    anywhere: true,
    options: { ...SWITCH_OPTIONS, ...PING_OPTIONS },
    run: update,
    suggest: async (context, typed) => {
      const now = context.services.clock.now();
      const zones = await suggestZones(typed, now, MOST_OPTIONS);
      return zones.map(({ zone, label }) => ({
        name: `${label} (${localTime(zone, now)})`,
        value: zone,
      }));
    },
  }),
  control(settingIds.setting, (context, [which, answer]) => {
    const on = answer === "yes";
    if (which === "dm")
      return update(context, { pings: on ? "dm" : "channel" });
    return update(context, {
      [which === "secrets" ? "secret-offers" : which]: on,
    });
  }),
];
