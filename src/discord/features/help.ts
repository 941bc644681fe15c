import { listOf } from "../../engine/text.ts";
import { tutorialButton } from "../buttons.ts";
import type { Context } from "../context.ts";
import { customId } from "../custom-id.ts";
import type { Feature } from "../feature.ts";
import { button, type Screen } from "../screen.ts";

function helpScreen(context: Context, privacyUrl: string | undefined): Screen {
  const { games } = context.services;
  const shortcuts = listOf(
    games.flatMap(({ wording }) =>
      wording.shortcuts.map(({ name }) => `/${name}`),
    ),
  );
  const sections = Object.entries({
    Start: [
      "**/tutorial** teaches you a game in five minutes.",
      "**/game new** opens a table. Friends press Join, and the host presses Start. Add computers to play alone. **/tables** finds a free seat, and **/event new** runs a tournament.",
    ],
    Play: [
      "Press **Play** under the table, or use **/play**, for your private panel. Its **move** option finds any move by a few words.",
      `Short ways: ${shortcuts}.`,
    ],
    Look: [
      "**/hand**, **/table**, **/log** and **/rules** answer in private. **/notes** keeps your plan. **/games** lists all your tables.",
    ],
    Haggle: [
      "Press **Deal**, or hold a line of chat and pick Apps, **Make it a deal**. I read no other chat. **/deal list** shows who broke their word.",
    ],
    "Take your time": [
      "**/orders** answers routine questions for you, **/away** stops your clocks, and **/settings** keeps your nights quiet.",
    ],
    "Run the table": [
      "/game pause, /game resume, /game pace, /game nudge, /game undo, /game replace, /game leave, /game end and /game rematch. **/setup** is for server managers.",
    ],
    "Your record": [
      "**/stats** and **/leaderboard** show it, and **/history** replays past games. **/forget-me** erases it.",
    ],
  }).map(([title, lines]) => ({ title, lines }));
  const lines = [
    `I host ${listOf(games.map(({ name }) => name))}, in an evening or over weeks.`,
  ];
  return {
    sheets: [{ title: "Plutocrat", lines, sections, colour: games[0]?.colour }],
    rows: [
      [tutorialButton()],
      games.map(({ id, name }) =>
        button(`Rules: ${name}`, customId("rules", id, 0)),
      ),
      privacyUrl ? [{ label: "Privacy policy", url: privacyUrl }] : [],
    ],
  };
}

export function help(privacyUrl: string | undefined): Feature {
  return {
    commands: [
      {
        path: "help",
        description: "What this bot can do",
        anywhere: true,
        run: async (context) => helpScreen(context, privacyUrl),
      },
    ],
    controls: [],
  };
}
