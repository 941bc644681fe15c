import { button, type Screen } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import type { Feature } from "../../discord/routing/feature.ts";
import { tutorialButton } from "../screens/buttons.ts";

function helpScreen(context: Context, privacyUrl: string | undefined): Screen {
  const { games } = context.services;
  const shortcuts = games.flatMap(({ wording }) =>
    wording.shortcuts.map(({ name }) => `/${name}`),
  );
  const lines = [
    "Board games, in an evening or over weeks. Tap a command to use it.",
    "**Learn** /tutorial /rules",
    "**Start** /game new /tables /event new",
    "**Play** /play /games /hand /table /log /notes",
    `**In short** ${shortcuts.join(" ")}`,
    "**Haggle** /deal pledge /deal list, or hold a line of chat: Apps, Make it a deal. I read no other chat.",
    "**Take your time** /orders /away /settings",
    "**Run it** /game pause /game undo /game replace /game end /setup",
    "**Your record** /stats /leaderboard /history /forget-me",
  ];
  return {
    embeds: [{ title: "Plutocrat", lines, colour: games[0]?.colour }],
    rows: [
      [
        tutorialButton(),
        ...(privacyUrl ? [{ label: "Privacy policy", url: privacyUrl }] : []),
      ],
      games.map(({ id, name }) =>
        button(`Rules: ${name}`, customId("rules", id, 0)),
      ),
    ],
  };
}

export function help(privacyUrl: string | undefined): Feature {
  return [
    {
      path: "help",
      description: "What this bot can do",
      anywhere: true,
      run: async (context) => helpScreen(context, privacyUrl),
    },
  ];
}
