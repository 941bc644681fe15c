import type { Row, Screen } from "../../discord/render/screen.ts";
import { button, menu } from "../../discord/render/screen.ts";
import type {
  Command,
  Feature,
  FeatureParts,
} from "../../discord/routing/feature.ts";
import { command, control, HEADINGS } from "../../discord/routing/feature.ts";
import type { Text } from "../../engine/text.ts";
import { FIRST_TOPIC, NO_TABLE, rulesIds } from "../rules/ids.ts";
import { tutorialButton } from "../screens/buttons.ts";
import { helpIds } from "./ids.ts";

function nameOfCommand({ path, onMessage }: Command): Text {
  return onMessage
    ? `or hold a line of chat: Apps, ${path}. I read no other chat.`
    : `/${path}`;
}

function under(heading: string, commands: readonly Command[]): Command[] {
  return commands
    .filter((each) => each.heading === heading)
    .toSorted(
      (a, b) => Number(a.onMessage ?? false) - Number(b.onMessage ?? false),
    );
}

function headingMenu(): Row {
  const options = HEADINGS.map((heading) => ({
    value: heading,
    label: heading,
  }));
  return menu("More about…", helpIds.help("heading"), options);
}

function firstPage({ games, privacyUrl, commands }: FeatureParts): Screen {
  const usual = commands().filter(({ rare }) => !rare);
  const lines = [
    "Board games, in an evening or over weeks. Tap a command to use it.",
    ...HEADINGS.map(
      (heading) =>
        `**${heading}** ${under(heading, usual).map(nameOfCommand).join(" ")}`,
    ),
  ];
  return {
    embeds: [{ title: "Plutocrat", lines, colour: games[0]?.colour }],
    rows: [
      headingMenu(),
      [
        tutorialButton(),
        ...games.map(({ id, name }) =>
          button(
            `Rules: ${name}`,
            rulesIds.topic(id, NO_TABLE, FIRST_TOPIC, 0),
          ),
        ),
        ...(privacyUrl ? [{ label: "Privacy policy", url: privacyUrl }] : []),
      ],
    ],
  };
}

/** The commands under a heading, or else one of them with each of its options. */
function closerLook(
  parts: FeatureParts,
  heading: string,
  chosen?: Command,
): Screen {
  const commands = under(heading, parts.commands());
  const lines = [
    ...(chosen ? [chosen] : commands).map(
      ({ path, onMessage, description }) =>
        `${onMessage ? `**${path}**` : `/${path}`} ${description}`,
    ),
    ...(chosen?.options ?? []).map(
      ({ name, description }) => `**${name}** ${description}`,
    ),
  ];
  const withOptions = commands
    .filter(({ options }) => options.length > 0)
    .map(({ path }) => ({ value: path, label: path }));
  return {
    embeds: [{ title: heading, lines, colour: parts.games[0]?.colour }],
    rows: [
      menu("The options of…", helpIds.help("command"), withOptions),
      [button("Back", helpIds.help("top"))],
    ],
  };
}

export function help(parts: FeatureParts): Feature {
  return [
    command({
      path: "help",
      description: "What this bot can do",
      heading: "Learn",
      rare: true,
      anywhere: true,
      run: async () => firstPage(parts),
    }),
    control(helpIds.help, async (_context, _args, [value]) => {
      const chosen = parts.commands().find(({ path }) => path === value);
      const heading =
        chosen?.heading ?? HEADINGS.find((each) => each === value);
      return heading ? closerLook(parts, heading, chosen) : firstPage(parts);
    }),
  ];
}
