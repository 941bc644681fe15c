import { refuse } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import { HOUR } from "../../tables/model/time.ts";
import {
  localTime,
  placeOf,
  readZone,
  writeQuietHours,
  zonesByHoursAhead,
} from "../../tables/people/time-zones.ts";
import type { Context } from "../context.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature } from "../feature.ts";
import { menu, type Row, type Screen } from "../screen.ts";

export function hourMenu(now: number): Row {
  const options = zonesByHoursAhead(now).map((zones, hours) => {
    const label = localTime("utc", now + hours * HOUR);
    return zones.length > 0
      ? [
          {
            value: String(hours),
            label,
            detail: zones.slice(0, 4).map(placeOf).join(", "),
          },
        ]
      : [];
  });
  return menu(
    "What time is it for you?",
    customId("hour"),
    options.flat().sort((a, b) => a.label.localeCompare(b.label)),
  );
}

/** The reply to taking a seat. The first time ever, it also asks the time, and does not insist. */
export async function welcome(context: Context, text: Text): Promise<Screen> {
  const { preferences, clock } = context.services;
  const profile = await preferences.profile(context.userId);
  if (profile.askedTime || profile.habits.zone) return { text };
  await context.save((services) =>
    services.preferences.updateProfile(context.userId, { askedTime: true }),
  );
  return {
    text: `${text}\n\n🌙 If you tell me the time where you are, slow games will leave you alone at night and stop your clock. Skip it if you like.`,
    rows: [hourMenu(clock.now())],
  };
}

async function setZone(context: Context, zone: string): Promise<Text> {
  const { clock } = context.services;
  const {
    habits: { quiet },
  } = await context.save(({ preferences }) =>
    preferences.updatePingSettings(context.userId, { zone }),
  );
  const night = quiet
    ? `Your quiet hours are ${writeQuietHours(quiet)}`
    : "You have no quiet hours";
  return `🌙 It's ${localTime(zone, clock.now())} for you, as in ${placeOf(zone)}. ${night}; /settings changes that.`;
}

export const timeQuestion: Feature = {
  commands: [],
  controls: [
    control("hour", async (context, _args, [hours]) => {
      const now = context.services.clock.now();
      const zones = zonesByHoursAhead(now)[Number(hours)] ?? [];
      if (!zones[0]) return refuse("That is not one of the times on offer.");
      const text = await setZone(context, zones[0]);
      if (zones.length === 1) return { text };
      const places = zones.map((zone) => ({
        value: zone,
        label: placeOf(zone),
        detail: localTime(zone, now),
      }));
      return {
        text: `${text}\nClocks change on different days in different places, so pick another if it is nearer.`,
        rows: [menu("Somewhere nearer?", customId("zone"), places)],
      };
    }),
    control("zone", async (context, _args, [chosen = ""]) => {
      const zone = readZone(chosen);
      return zone.ok ? { text: await setZone(context, zone.value) } : zone;
    }),
  ],
};
