import {
  button,
  MOST_OPTIONS,
  menu,
  type Row,
  type Screen,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import { control, type Feature } from "../../discord/routing/feature.ts";
import { refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { HOUR } from "../../tables/model/time.ts";
import type { Profile } from "../../tables/people/profile.ts";
import {
  localTime,
  placeOf,
  writeQuietHours,
  zonesByHoursAhead,
} from "../../tables/people/time-zones.ts";
import { tutorialButton } from "../screens/buttons.ts";
import { readZone, type ZoneChoice } from "./zone-search.ts";

export function hourMenu(now: number): Row {
  const options = zonesByHoursAhead(now).flatMap((zones, hours) => {
    if (zones.length === 0) return [];
    return {
      value: String(hours),
      label: localTime("utc", now + hours * HOUR),
      detail: zones.slice(0, 4).map(placeOf).join(", "),
    };
  });
  return menu(
    "What time is it for you?",
    customId("hour"),
    options.sort((a, b) => a.label.localeCompare(b.label)),
  );
}

const TIME_QUESTION =
  "🌙 If you tell me the time where you are, slow games will leave you alone at night and stop your clock. Skip it if you like.";

/** Adds the question about secret offers, unless they have answered it or take all their pings by DM. */
function askingAboutDms(screen: Screen, { habits }: Profile): Screen {
  if (habits.dm || habits.secretDm !== null) return screen;
  const answers = [
    button("Yes, DM me", customId("secretDm", "yes"), "primary"),
    button("No DMs", customId("secretDm", "no")),
  ];
  return {
    text: `${screen.text}\n\n🤫 May I DM you when a secret offer waits? If not, you find it when you next press Play.`,
    rows: [...(screen.rows ?? []), answers],
  };
}

function askingTheTime(context: Context, text: Text): Screen {
  return {
    text: `${text}\n\n${TIME_QUESTION}`,
    rows: [hourMenu(context.services.clock.now())],
  };
}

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
    rows: [menu("Pick your place", customId("zone"), options)],
  };
}

function offeringTutorial({ subject }: Context, screen: Screen): Screen {
  if (subject && !subject.game.lessons) return screen;
  return {
    text: `${screen.text}\n\n🎓 New to the game? /tutorial teaches it in five minutes, in private.`,
    rows: [...(screen.rows ?? []), [tutorialButton(subject?.game.id)]],
  };
}

/** The reply to taking a seat. Only once ever, it offers the tutorial and asks two questions, and does not insist. */
export async function welcome(context: Context, text: Text): Promise<Screen> {
  const profile = await context.profile();
  const { askedTime, askedSecretDm, habits } = profile;
  if (!askedTime || !askedSecretDm)
    await context.updateProfile({ askedTime: true, askedSecretDm: true });
  const screen =
    askedTime || habits.zone ? { text } : askingTheTime(context, text);
  const asking = askedSecretDm ? screen : askingAboutDms(screen, profile);
  return askedTime ? asking : offeringTutorial(context, asking);
}

/** The answer to one question must not take the other off the screen. */
async function afterTime(context: Context, screen: Screen): Promise<Screen> {
  const asked = context.tapped?.resolveComponent(customId("secretDm", "yes"));
  return asked ? askingAboutDms(screen, await context.profile()) : screen;
}

async function setZone(context: Context, zone: string): Promise<Text> {
  const { clock } = context.services;
  const { quiet } = (await context.updatePingSettings({ zone })).habits;
  const night = quiet
    ? `Your quiet hours are ${writeQuietHours(quiet)}`
    : "You have no quiet hours";
  return `🌙 It's ${localTime(zone, clock.now())} for you, as in ${placeOf(zone)}. ${night}; /settings changes that.`;
}

export const timeQuestion: Feature = [
  control("hour", async (context, _args, [hours]) => {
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
      rows: [menu("Somewhere nearer?", customId("zone"), places)],
    });
  }),
  control("zone", async (context, _args, [chosen = ""]) => {
    const now = context.services.clock.now();
    const read = readZone(chosen, now);
    if (!read.ok) return read;
    const zone = onlyZone(read.value);
    return zone
      ? afterTime(context, { text: await setZone(context, zone) })
      : whichZone(read.value, now);
  }),
  control("secretDm", async (context, [answer]) => {
    const secretDm = answer === "yes";
    const { habits } = await context.updatePingSettings({ secretDm });
    const text = `🤫 ${secretDm ? "I'll DM you that something waits, and no more" : "No DMs, then"}. /settings changes that.`;
    return habits.zone ? { text } : askingTheTime(context, text);
  }),
];
