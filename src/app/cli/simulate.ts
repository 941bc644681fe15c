import { setImmediate as breathe } from "node:timers/promises";
import type { Command } from "commander";
import type { Request } from "../simulation/request.ts";
import type { GameResult } from "../simulation/series.ts";
import { fromBoxFile } from "./box.ts";

interface Flags extends Omit<Request, "game" | "seats" | "rest"> {
  readonly game?: string;
  readonly box?: string;
  readonly seats: readonly string[];
  readonly json?: true;
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play computers against each other, without Discord")
    .option("--game <game>", "the game to play, as in /game new")
    .option(
      "--box <file>",
      "a box of your own to play with, which names its game",
    )
    .option(
      "--seats <players...>",
      "random, easy, normal or hard for each seat",
      ["normal,normal,normal,normal"],
    )
    .option("--games <count>", "how many games to play", "100")
    .option("--seed <number>", "the same seed gives the same result", "1")
    .option(
      "--edition <number>",
      "the edition of the house rules, if not the latest",
    )
    .option("--playouts <count>", "the budget of each hard search")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nThe game's options are those of /game new, such as --level 4 or --laps 6.",
    )
    // Which options there are depends on the game, which is not loaded until it is needed.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(simulate);
}

async function simulate(flags: Flags, command: Command): Promise<void> {
  const { GAMES } = await import("../../games/index.ts");
  const { readRequest } = await import("../simulation/request.ts");
  const { playSeries } = await import("../simulation/series.ts");
  const { summarise } = await import("../simulation/summary.ts");
  const { report } = await import("../simulation/report.ts");
  const { readBoxFile } = await import("../../tables/boxes/box-file.ts");
  const own =
    flags.box === undefined
      ? null
      : await fromBoxFile(flags.box, (bytes) => readBoxFile(bytes, GAMES));
  const game = flags.game ?? own?.id;
  if (game === undefined)
    return command.error(
      "error: required option '--game <game>' not specified",
    );
  if (own && flags.edition)
    return command.error("Give --box or --edition, not both.");
  const series = readRequest(
    { ...flags, game, seats: flags.seats.join(), rest: command.args },
    own ? [own] : GAMES,
  );

  const results: GameResult[] = [];
  for (const result of playSeries(series)) {
    results.push(result);
    showProgress(`Played ${results.length} of ${series.games}`);
    await breathe();
  }
  showProgress("");
  const summary = summarise(series, results);
  console.log(
    flags.json ? JSON.stringify(summary) : report(series.game, summary),
  );
}

function showProgress(line: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(line);
  process.stderr.clearLine(1);
}
