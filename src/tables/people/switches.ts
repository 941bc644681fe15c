import { z } from "zod";

/** A personal setting that is on or off, with the words in which /settings offers it. */
interface Switch {
  /** Its name as an option of /settings. */
  readonly option: string;
  readonly description: string;
  readonly usually: boolean;
  readonly title: string;
  /** What /settings says of it, and the label of the button that turns it the other way. */
  readonly on: readonly [state: string, button: string];
  readonly off: readonly [state: string, button: string];
}

/** A row here is stored in each profile under its key, and gets an option, a line and a button in /settings. */
export const SWITCHES = {
  hints: {
    option: "hints",
    description: "Explain each mechanism the first time you meet it",
    usually: true,
    title: "Hints",
    on: ["on", "Turn hints off"],
    off: ["off", "Turn hints on"],
  },
  textMode: {
    option: "text-mode",
    description:
      "Words in place of pictures on your panels, as for a screen reader",
    usually: false,
    title: "Text mode",
    on: [
      "on, so every panel gives the whole position in words",
      "Turn text mode off",
    ],
    off: ["off", "Turn text mode on"],
  },
  invitations: {
    option: "invitations",
    description: "Whether others may keep or offer you a seat, which pings you",
    usually: true,
    title: "Invitations",
    on: ["others may offer you a seat", "Refuse invitations"],
    off: ["refused", "Take invitations"],
  },
} as const satisfies Record<string, Switch>;

type SwitchKey = keyof typeof SWITCHES;

export const SWITCH_KEYS = Object.keys(SWITCHES) as SwitchKey[];

export const switchSchemas = Object.fromEntries(
  SWITCH_KEYS.map((key) => [key, z.boolean().default(SWITCHES[key].usually)]),
) as Record<SwitchKey, z.ZodDefault<z.ZodBoolean>>;
