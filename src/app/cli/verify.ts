import type { Command } from "commander";
import { countOf } from "../../engine/text.ts";
import type { Verified } from "../../tables/records/verify.ts";
import { readStart } from "./read-start.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .argument("<file>", "the .json record attached to a Game over message")
    .description("replay a game's record, and check every shuffle and roll")
    .action(verify);
}

async function verify(
  file: string,
  _flags: unknown,
  command: Command,
): Promise<void> {
  const [{ GAMES }, { EXPORT_BYTES, verifyExport }] = await Promise.all([
    import("../../games/index.ts"),
    import("../../tables/records/verify.ts"),
  ]);
  const bytes = await readStart(file, EXPORT_BYTES).catch((error: Error) =>
    command.error(error.message),
  );
  const verified = await verifyExport(bytes, GAMES);
  if (!verified.ok) return command.error(verified.reason);
  console.log(report(verified.value));
}

function report({ game, record, drawn }: Verified): string {
  const end = record.finished ? "played to the end" : "ended early";
  return [
    `Verified: ${game.name}, ${record.characters.length} players, ${countOf(record.moves.length, "move")}, ${end}.`,
    ...(record.box
      ? [
          `It was played with the box “${record.box.name.replace(/\p{C}/gu, "")}”, which the hash covers.`,
        ]
      : []),
    `Every shuffle and roll follows from the seed, which gave ${drawn} numbers.`,
    "This hash must be the one that the bot showed when the game began:",
    record.seedHash,
  ].join("\n");
}
