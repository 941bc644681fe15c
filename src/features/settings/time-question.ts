import {
  MOST_OPTIONS,
  menu,
  type Screen,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { control, type Feature } from "../../discord/routing/feature.ts";
import { refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import {
  localTime,
  placeOf,
  writeQuietHours,
  zonesByHoursAhead,
} from "../../tables/people/time-zones.ts";
import { readZone, type ZoneChoice } from "../../tables/people/zone-search.ts";
import { askingAboutDms, askingTheTime } from "../screens/welcome.ts";
import { settingIds } from "./ids.ts";

export function onlyZone([first, second]: readonly ZoneChoice[]):
  | string
  | undefined {
  return second ? undefined : first?.zone;
}

export function whichZone(choices: readonly ZoneChoice[], now: number): Screen {
  const options = choices.slice(0, MOST_OPTIONS).map(({ zone, label }) => ({
    value: zone,
    label: verbatim(label),
    detail: `It's ${localTime(zone, now)} there`,
  }));
  return {
    text: "🌙 That could mean more than one time. Which is yours?",
    rows: [menu("Pick your place", settingIds.zone(), options)],
  };
}

/** The answer to one question must not take the other off the screen. */
async function afterTime(context: Context, screen: Screen): Promise<Screen> {
  const asked = context.reply.tapped?.resolveComponent(
    settingIds.secretDm("yes"),
  );
  return asked
    ? askingAboutDms(screen, await context.caller.profile())
    : screen;
}

async function setZone(context: Context, zone: string): Promise<Text> {
  const { clock } = context.services;
  const { quiet } = (await context.caller.updatePingSettings({ zone })).habits;
  const night = quiet
    ? `Your quiet hours are ${writeQuietHours(quiet)}`
    : "You have no quiet hours";
  return `🌙 It's ${localTime(zone, clock.now())} for you, as in ${placeOf(zone)}. ${night}; /settings changes that.`;
}

export const timeQuestion: Feature = [
  control(settingIds.hour, async (context, _args, [hours]) => {
    const now = context.services.clock.now();
    const zones = zonesByHoursAhead(now)[Number(hours)] ?? [];
    if (!zones[0]) return refuse("That is not one of the times on offer.");
    const text = await setZone(context, zones[0]);
    if (zones.length === 1) return afterTime(context, { text });
    const places = zones.map((zone) => ({
      value: zone,
      label: placeOf(zone),
      detail: localTime(zone, now),
    }));
    return afterTime(context, {
      text: `${text}\nClocks change on different days in different places, so pick another if it is nearer.`,
      rows: [menu("Somewhere nearer?", settingIds.zone(), places)],
    });
  }),
  control(settingIds.zone, async (context, _args, [chosen = ""]) => {
    const now = context.services.clock.now();
    const read = await readZone(chosen, now);
    if (!read.ok) return read;
    const zone = onlyZone(read.value);
    return zone
      ? afterTime(context, { text: await setZone(context, zone) })
      : whichZone(read.value, now);
  }),
  control(settingIds.secretDm, async (context, [answer]) => {
    const secretDm = answer === "yes";
    const { habits } = await context.caller.updatePingSettings({ secretDm });
    const text = `🤫 ${secretDm ? "I'll DM you that something waits, and no more" : "No DMs, then"}. /settings changes that.`;
    return habits.zone ? { text } : askingTheTime(context, text);
  }),
];
