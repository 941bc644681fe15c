import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { addSimulate } from "../../../src/app/cli/simulate.ts";
import { required } from "../../../src/engine/result.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";

async function simulate(line: string, ...more: string[]) {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  const program = new Command()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  addSimulate(program);
  try {
    await program.parseAsync(["simulate", ...line.split(" "), ...more], {
      from: "user",
    });
    return String(printed.mock.lastCall?.[0]);
  } finally {
    printed.mockRestore();
  }
}

const CLEAN =
  "--game guillotines --level 2 --seats normal,random --games 2 --seed 5 --json";

const OF_DEALS = ["offers", "deals", "promisesKept", "promisesBroken"];

test("--json prints the result, with the game's options applied", async () => {
  const summary = JSON.parse(await simulate(CLEAN));
  expect(summary).toMatchObject({
    games: 2,
    finished: 2,
    options: { level: 2, cheating: false },
  });
  expect(summary.wins[0] + summary.wins[1] + summary.noWinner).toBe(2);
  expect(summary.medianTurns).toBeGreaterThan(0);
});

test("--json gives tallies and characters by id, and the table gives them in words", async () => {
  const { tallies, byCharacter } = JSON.parse(await simulate(CLEAN));
  expect(Object.keys(tallies)).toEqual([
    "bribes",
    "bribesRaised",
    "bribesContested",
    ...OF_DEALS,
    "revolutions",
  ]);
  expect(byCharacter).toMatchObject(
    required(guillotines.lobby.cast, "cast").characters.map(({ id, name }) => ({
      id,
      name,
    })),
  );
  expect(await simulate(CLEAN.replace(" --json", ""))).toContain(
    `Revolutions caused: ${tallies.revolutions}`,
  );
});

test("football's tallies have ids and labels too", async () => {
  const line = "--game football --quick --seats normal,easy --games 1";
  const { tallies } = JSON.parse(await simulate(line, "--json"));
  expect(Object.keys(tallies)).toEqual([...OF_DEALS, "teams", "cups"]);
  expect(await simulate(line)).toContain(
    `Teams at full time: ${tallies.teams}\nCups at full time: ${tallies.cups}`,
  );
});

test("case, spaces and order make no difference", async () => {
  const untidy = await simulate(
    "--json --seats Normal, RANDOM --LEVEL=2 --games 2 --seed 05 --game",
    " Guillotines ",
  );
  expect(untidy).toBe(await simulate(CLEAN));
});

test("another game brings its own options, and a switch may stand alone", async () => {
  const printed = await simulate(
    "--game football --quick --seats normal,easy --games 1 --json",
  );
  expect(JSON.parse(printed).options.quick).toBe(true);
});

test("without --json it prints a table", async () => {
  expect(await simulate(CLEAN.replace(" --json", ""))).toMatch(
    /normal +│ +\d │ +\d │ +[\d.]+% │ +[\d.]+% to [\d.]+%/,
  );
});

test.each([
  ["--game chess", '--game takes guillotines or football, not "chess".'],
  ["--level 5", "--level takes 1, 2, 3 or 4."],
  ["--level", "--level takes 1, 2, 3 or 4."],
  ["--laps 6", "has no option --laps. Try --level, --cheating or --quick."],
  ["--seats normal,genius", 'not "genius"'],
  ["--seats hard", "seats 2 to 5, but --seats names 1."],
  ["--games 0", "--games takes a whole number from 1"],
  ["--seed 1.5", "--seed takes a whole number"],
  ["--playouts lots", "--playouts takes a whole number"],
  ["--edition 99", "--edition takes a whole number from 1 to"],
  ["please", '"please" belongs to no option.'],
])("%s is refused with its cause", async (line, reason) => {
  await expect(simulate(`--game guillotines ${line}`)).rejects.toThrow(reason);
});
