import { expect, test } from "vitest";
import { checkFeaturesAgree } from "../../src/app/clashes.ts";
import { featuresFor } from "../../src/app/features.ts";
import { GAMES } from "../../src/games/index.ts";
import { jumbleSale } from "../harness/jumble-sale.ts";

test("a game that claims another's shortcut stops the start", () => {
  const { shortcuts } = GAMES[0].wording;
  const wording = { ...jumbleSale.wording, shortcuts };
  expect(() => featuresFor([...GAMES, { ...jumbleSale, wording }])).toThrow(
    /Guillotines and Jumble Sale both claim the command \/buy/,
  );
});

test("games may share an option's name only if they agree on its type", () => {
  const withQuick = (value: number | boolean) => {
    const options = [
      { name: "quick", description: "Quick", default: value, values: [] },
    ];
    return [
      ...GAMES,
      { ...jumbleSale, lobby: { ...jumbleSale.lobby, options } },
    ];
  };
  expect(() => featuresFor(withQuick(true))).not.toThrow();
  expect(() => featuresFor(withQuick(2))).toThrow(
    /"quick", one as a boolean and one as a number/,
  );
});

test("a game's option cannot have the name of a command's own", () => {
  const options = [{ ...jumbleSale.lobby.options[0], name: "rounds" }];
  const game = { ...jumbleSale, lobby: { ...jumbleSale.lobby, options } };
  expect(() => featuresFor([game])).toThrow('"rounds", which /event new has');
});

test("an option that two games share offers the choices of both", () => {
  const [level] = GAMES[0].lobby.options;
  const options = [
    { ...level, default: 9, values: [{ value: 9, label: "Nine" }] },
  ];
  const game = { ...jumbleSale, lobby: { ...jumbleSale.lobby, options } };
  const { choices } = featuresFor([...GAMES, game])
    .commands.find(({ path }) => path === "game new")
    .options.find(({ name }) => name === level.name);
  expect(choices.map(({ value }) => value)).toEqual([
    ...level.values.map(({ value }) => value),
    9,
  ]);
});

test("two features that claim one command, or one kind of id, stop the start", () => {
  const all = featuresFor(GAMES);
  const [command] = all.commands;
  const [control] = all.controls;
  expect(() =>
    checkFeaturesAgree({ ...all, commands: [command, command] }),
  ).toThrow(`/${command.path} is claimed twice`);
  expect(() =>
    checkFeaturesAgree({ ...all, controls: [control, control] }),
  ).toThrow(`"${control.action}"`);
});
