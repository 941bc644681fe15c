import { listOf } from "../../engine/text.ts";
import type { Call } from "../call.ts";
import { customId } from "../custom-id.ts";
import type { Feature, Screen } from "../feature.ts";
import { button, buttonRows } from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";

function helpScreen(call: Call): Screen {
  const { games } = call.services;
  const shortcuts = listOf(
    games.flatMap(({ wording }) =>
      wording.shortcuts.map(({ name }) => `/${name}`),
    ),
  );
  const sections = Object.entries({
    Start: [
      "**/game new** opens a table. Friends press Join, and the host presses Start. Add computers to play alone.",
    ],
    Play: [
      "Press **Play** under the table, or use **/play**, for your private panel. **/play move** finds any move by a few words.",
      `Short ways: ${shortcuts}.`,
    ],
    Look: [
      "**/hand**, **/table**, **/log** and **/rules** answer in private. **/games** lists all your tables.",
    ],
    Haggle: [
      "Talk in the channel: I never read it. **/deal** records promises, and tells everybody who broke one.",
    ],
    "Take your time": [
      "**/orders** answers routine questions for you, **/away** stops your clocks, and **/settings** keeps your nights quiet.",
    ],
    "Run the table": [
      "**/game** has pause, resume, pace, nudge, undo, replace, leave, end and rematch. **/setup** is for server managers.",
    ],
    "Your record": ["**/stats** shows it. **/forget-me** erases it."],
  }).map(([title, lines]) => ({ title, lines }));
  const lines = [
    `I host ${listOf(games.map(({ name }) => name))}, in an evening or over weeks.`,
  ];
  return {
    embeds: [
      embedOf(
        { title: "Plutocrat", lines, sections },
        [],
        games[0]?.colour ?? 0,
      ),
    ],
    components: buttonRows(
      games.map(({ id, name }) =>
        button(`Rules: ${name}`, customId("rules", id, 0)),
      ),
    ),
  };
}

export const help: Feature = {
  commands: [
    {
      path: "help",
      description: "What this bot can do",
      anywhere: true,
      run: async (call) => helpScreen(call),
    },
  ],
  controls: [],
};
