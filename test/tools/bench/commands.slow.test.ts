import { expect, onTestFinished, test } from "vitest";
import { football } from "../../../src/games/football/index.ts";
import { play } from "../../../tools/bench/commands/games.ts";
import {
  gamesFrom,
  Server,
  SMALL,
} from "../../../tools/bench/commands/server.ts";
import { PARTS, untimed } from "../../../tools/bench/commands/tour.ts";
import { Visit } from "../../../tools/bench/commands/visit.ts";

test("the benchmark has a case for every command and control, and the bot refuses none", async () => {
  const featured = await play({
    game: football,
    options: { quick: true },
    seats: 4,
    deals: 3,
  });
  const server = await Server.open(
    SMALL,
    await gamesFrom([featured], featured),
    1,
  );
  onTestFinished(() => server.world.close());
  const names = new Set<string>();
  const measure = ({ name }, act) => names.add(name) && act();
  for (const part of Object.values(PARTS))
    await part(new Visit(server, 0, measure));

  expect(untimed(names)).toEqual([]);
  expect(untimed(new Set())).toContain("/game new");
  server.world.expectNoTrouble();
}, 180_000);
