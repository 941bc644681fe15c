import type { Command } from "commander";
import { plainText, verbatim } from "../../engine/text.ts";
import type { Checked } from "../../tables/boxes/box-file.ts";
import { readStart } from "./read-start.ts";

export function addBox(program: Command): void {
  const box = program
    .command("box")
    .description("work on a box of your own, without Discord");
  box
    .command("export")
    .argument("<game>", "the game, as in /game new")
    .description("print a game's built-in box, to edit")
    .action(exportBox);
  box
    .command("check")
    .argument("<file>", "the box's .yaml file")
    .description("look for mistakes in a box, and have computers play it")
    .action(checkBox);
}

async function exportBox(typed: string): Promise<void> {
  const { GAMES } = await import("../../games/index.ts");
  const { gameField } = await import("../../tables/boxes/box-file.ts");
  const { boxExport } = await import("../../tables/boxes/box-export.ts");
  const { data, error } = gameField(GAMES).safeParse(typed);
  if (!data) throw new Error(plainText(error?.issues[0]?.message ?? "", []));
  process.stdout.write(boxExport(data));
}

async function checkBox(file: string): Promise<void> {
  const { GAMES } = await import("../../games/index.ts");
  const { tryBox } = await import("../simulation/box-trial.ts");
  const { box, figures } = await fromBoxFile(file, (bytes) =>
    tryBox(bytes, GAMES),
  );
  console.log(
    plainText(
      [`${verbatim(box.name)} is ready for /box add.`, ...figures].join("\n"),
      [],
    ),
  );
}

/** Throws with every mistake that `read` finds. */
export async function fromBoxFile<T>(
  file: string,
  read: (bytes: Uint8Array) => Checked<T>,
): Promise<T> {
  const { BOX_BYTES } = await import("../../tables/boxes/box-file.ts");
  const checked = read(await readStart(file, BOX_BYTES));
  if (!checked.ok) throw new Error(plainText(checked.mistakes.join("\n"), []));
  return checked.value;
}
