import { describe, expect, test } from "vitest";
import { playSeries } from "../../src/app/simulation/series.ts";
import { summarise } from "../../src/app/simulation/summary.ts";
import { finish } from "../../src/engine/steps.ts";
import { ROLE_IDS } from "../../src/games/guillotines/content/roles.ts";
import { GAMES } from "../../src/games/index.ts";
import { holdsForRandomBoxes } from "../harness/box-properties.ts";
import { position } from "./guillotines/position.ts";
import { randomBoxFile, withBox } from "./sample-boxes.ts";

describe.each(GAMES)("$name", (game) => {
  holdsForRandomBoxes(game, [1]);

  test("has built-in boxes that fit its own format", () => {
    const { format, latest, builtIn } = game.boxes;
    for (let edition = 1; edition <= latest.edition; edition++) {
      const { contents } = builtIn(edition);
      expect(format.parse(format.encode(contents))).toEqual(contents);
    }
  });

  test("is won by normal four times in five against three random, with a box unlike ours", () => {
    const series = {
      game: withBox(randomBoxFile(game.id, 1)),
      options:
        game.id === "football" ? { laps: 6, quick: false } : { level: 1 },
      entrants: ["normal", "random", "random", "random"],
      games: 40,
      seed: 1,
    };
    const { wins, finished } = summarise(series, [...playSeries(series)]);
    expect(finished).toBe(40);
    expect(wins[0]).toBeGreaterThanOrEqual(32);
  });
});

describe("a box for Billionaires & Guillotines", () => {
  const boxOf = (lines: string) =>
    withBox(`name: Ours\ngame: guillotines\n${lines}`).box;

  test("decides who has won", () => {
    const box = boxOf(
      "billionaires: {tech: {needs: [Toys, Toys, Toys, Legacy, Power]}}",
    );
    const table = position({
      box,
      players: [
        {
          hand: "3 Bombs",
          assets: "Jet Fleet, Deep-Sea Submarine, Family Dynasty, Private Bank",
        },
      ],
    }).play(0, "Buy Yacht");
    expect(table.state.phase).toMatchObject({
      ending: { kind: "victory", winner: 0 },
    });
  });

  test("with two Disaster Speculators lets both dig", () => {
    const table = position({
      box: boxOf("roles: {speculator: 2}"),
      level: 3,
      players: [
        { hand: "1 Bomb" },
        { role: "speculator" },
        { role: "speculator" },
      ],
      markets: { Toys: "Floods" },
    }).play(0, "Buy Yacht");
    expect(table.awaited()).toEqual([1]);
    expect(table.play(1, "Take nothing").awaited()).toEqual([2]);
  });

  test("offers standing orders only about the Roles that it has", () => {
    const formsOf = (roles: string) => {
      const { box, orders } = withBox(
        `name: Ours\ngame: guillotines\nroles: {${roles}}`,
      );
      return orders.filter((form) =>
        form.applies({ box, level: 4, phase: {} }),
      );
    };
    const shown = (roles: string) =>
      JSON.stringify(formsOf(roles).map((form) => [form.title, form.steps()]));
    expect(shown("banker: 1")).toContain("Scam Artist");
    expect(shown("scam artist: 0")).not.toContain("Scam Artist");
    const bribe = formsOf("lobbyist: 0, bagman: 0").find(
      ({ id }) => id === "bribe",
    );
    expect(finish(bribe.steps(), ["always"]).ok).toBe(true);
    const none = ROLE_IDS.map((role) => `${role}: 0`).join(", ");
    expect(shown(none)).not.toContain(" a Role");
  });

  test("is not promised the length of a game with ours", () => {
    const { lobby } = withBox(
      "name: Ours\ngame: guillotines\nquick: {last round: {2: 9}}",
    );
    expect(lobby.notes({ quick: true }, 2, null).lines.at(-1)).toContain(
      "the built-in box takes",
    );
  });

  // This box starts six Rebels up and has heavy Crises, so careless rivals often bring the Revolution.
  test("unlike ours is won by normal at level 4, in four of five games that anybody wins", () => {
    const series = {
      game: withBox(randomBoxFile("guillotines", 1)),
      options: { level: 4 },
      entrants: ["normal", "random", "random", "random"],
      games: 60,
      seed: 1,
    };
    const { wins, noWinner } = summarise(series, [...playSeries(series)]);
    expect(noWinner).toBeLessThan(30);
    expect(wins[0] / (60 - noWinner)).toBeGreaterThanOrEqual(0.8);
  });

  test("with no Roles has no draft", () => {
    const none =
      "banker: 0, scam artist: 0, gangster: 0, speculator: 0, power broker: 0, celebrity: 0";
    const { rules } = withBox(
      `name: Ours\ngame: guillotines\nroles: {${none}}`,
    );
    expect(
      rules.setup({ level: 3 }, [null, null], { below: () => 0 }).state.phase,
    ).toEqual({ kind: "action" });
  });
});
