import type { Row, Screen } from "../../discord/render/screen.ts";
import { button, menu } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Text } from "../../engine/text.ts";
import { HOUR } from "../../tables/model/time.ts";
import type { Profile } from "../../tables/people/profile.ts";
import {
  localTime,
  placeOf,
  zonesByHoursAhead,
} from "../../tables/people/time-zones.ts";
import { settingIds } from "../settings/ids.ts";
import { tutorialButton } from "./buttons.ts";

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
    settingIds.hour(),
    options.sort((a, b) => a.label.localeCompare(b.label)),
  );
}

const TIME_QUESTION =
  "🌙 If you tell me the time where you are, slow games will leave you alone at night and stop your clock. Skip it if you like.";

/** Adds the question about secret offers, unless they have answered it or take all their pings by DM. */
export function askingAboutDms(screen: Screen, { habits }: Profile): Screen {
  if (habits.dm || habits.secretDm !== null) return screen;
  const answers = [
    button("Yes, DM me", settingIds.secretDm("yes"), "primary"),
    button("No DMs", settingIds.secretDm("no")),
  ];
  return {
    text: `${screen.text}\n\n🤫 May I DM you when a secret offer waits? If not, you find it when you next press Play.`,
    rows: [...(screen.rows ?? []), answers],
  };
}

export function askingTheTime(context: Context, text: Text): Screen {
  return {
    text: `${text}\n\n${TIME_QUESTION}`,
    rows: [hourMenu(context.services.clock.now())],
  };
}

function offeringTutorial(context: Context, screen: Screen): Screen {
  const game = context.reply.about?.game;
  if (game && !game.lessons) return screen;
  return {
    text: `${screen.text}\n\n🎓 New to the game? /tutorial teaches it in five minutes, in private.`,
    rows: [...(screen.rows ?? []), [tutorialButton(game?.id)]],
  };
}

/** The reply to taking a seat. Only once ever, it offers the tutorial and asks two questions, and does not insist. */
export async function welcome(context: Context, text: Text): Promise<Screen> {
  const profile = await context.caller.profile();
  const { askedTime, askedSecretDm, habits } = profile;
  if (!askedTime || !askedSecretDm)
    await context.caller.updateProfile({
      askedTime: true,
      askedSecretDm: true,
    });
  const screen =
    askedTime || habits.zone ? { text } : askingTheTime(context, text);
  const asking = askedSecretDm ? screen : askingAboutDms(screen, profile);
  return askedTime ? asking : offeringTutorial(context, asking);
}
