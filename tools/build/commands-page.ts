import { type Command, HEADINGS } from "../../src/discord/routing/feature.ts";

function optionLine(option: Command["options"][number]): string {
  const choices = "choices" in option ? (option.choices ?? []) : [];
  const values = choices.map(({ value }) => `\`${value}\``).join(", ");
  const range =
    "min_value" in option ? `${option.min_value} to ${option.max_value}` : "";
  const notes = [option.required && "needed", values, range]
    .filter(Boolean)
    .join("; ");
  return `  - \`${option.name}\`${notes && ` (${notes})`}: ${option.description}.`;
}

function commandLines({
  path,
  description,
  options,
  onMessage,
  anywhere,
}: Command): string[] {
  const name = onMessage
    ? `**${path}**, under a message's Apps`
    : `\`/${path}\``;
  return [
    `- ${name}: ${description}.${anywhere ? " It also works in a DM." : ""}`,
    ...options.map(optionLine),
  ];
}

/** docs/commands.md, which test/docs.test.ts keeps up to date. */
export function commandsPage(commands: readonly Command[]): string {
  const sections = HEADINGS.map((heading) => {
    const listed = commands
      .filter((command) => command.heading === heading)
      .toSorted((a, b) => a.path.localeCompare(b.path));
    return `## ${heading}\n\n${listed.flatMap(commandLines).join("\n")}\n`;
  });
  return [
    "# Commands\n",
    "This page is made from the commands themselves, as `/help` is.\n",
    ...sections,
  ].join("\n");
}
