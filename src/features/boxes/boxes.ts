import { type Attachment, download } from "../../discord/api/attachments.ts";
import type { Reply, Screen, Upload } from "../../discord/render/screen.ts";
import {
  fileOption,
  needed,
  searchOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Feature, FeatureParts } from "../../discord/routing/feature.ts";
import { command } from "../../discord/routing/feature.ts";
import {
  gameOption,
  suggestBoxes,
} from "../../discord/routing/game-options.ts";
import type { Game } from "../../engine/game.ts";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import { plainText, type Text, verbatim } from "../../engine/text.ts";
import { boxExport } from "../../tables/boxes/box-export.ts";
import { BOX_BYTES, TOO_LARGE } from "../../tables/boxes/box-file.ts";
import { LIMITS } from "../../tables/model/limits.ts";

/** About a phone's screen. All of them go in a file. */
const MISTAKES_SHOWN = 6;

function managedServer({ caller, place }: Context): Result<string> {
  return caller.managesServer && place.guildId !== null
    ? ok(place.guildId)
    : refuse(
        "Adding and removing boxes takes **Manage Server**. Ask somebody who has it.",
      );
}

function textFile(name: string, text: string, alt: string): Upload {
  return { name, data: Buffer.from(text), alt };
}

function exportScreen({ place }: Context, game: Game): Reply {
  if (!place.mayAttachFiles)
    return refuse(
      "I need the Attach Files permission here for that. Try another channel, or ask a moderator.",
    );
  const name = `${game.id}-box.yaml`;
  return {
    text: `📦 This is the box that ${game.name} comes with. Open it in Notepad, type in what your own box has, and give it to /box add.`,
    uploads: [textFile(name, boxExport(game), "The built-in box, to edit")],
  };
}

function mistakesScreen({ place }: Context, mistakes: readonly Text[]): Screen {
  const more = mistakes.length - MISTAKES_SHOWN;
  const hasFile = more > 0 && place.mayAttachFiles;
  const all = `${plainText(mistakes.join("\n"), [])}\n`;
  return {
    refused: true,
    text: `That box was not added. Mend this${more > 0 ? ` and ${more} more${hasFile ? ", which the file lists" : ""}` : ""}, and try /box add again.`,
    embeds: [{ lines: mistakes.slice(0, MISTAKES_SHOWN) }],
    uploads: hasFile
      ? [textFile("mistakes.txt", all, "Every mistake in the box")]
      : [],
  };
}

async function add(context: Context, file: Attachment): Promise<Reply> {
  const server = managedServer(context);
  if (!server.ok) return server;
  if (file.size > BOX_BYTES) return refuse(TOO_LARGE);
  const bytes = await download(file, BOX_BYTES);
  if (!bytes.ok) return bytes;
  const tried = await context.services.boxes.check(server.value, bytes.value);
  if (!tried.ok) return mistakesScreen(context, tried.mistakes);
  const replaced = await context.save(({ boxes }) =>
    boxes.add(server.value, tried.value),
  );
  if (!replaced.ok) return replaced;
  const name = `**${verbatim(tried.value.box.name)}**`;
  return {
    text: replaced.value
      ? `📦 ${name} is replaced. Tables and events that are already open keep the old one.`
      : `📦 ${name} is added. Choose it under **box** in /game new, or make it the default in /setup.`,
    embeds: [{ title: "How it plays", lines: tried.value.figures }],
  };
}

async function list({ place, services }: Context): Promise<Reply> {
  const guildId = required(place.guildId, "server");
  const listed = await services.boxes.list(guildId);
  const sections = [];
  for (const { id, name } of services.games) {
    const lines = (await services.boxes.choices(guildId, id)).map(
      (box) => `${verbatim(box.name)}${box.isDefault ? " · **default**" : ""}`,
    );
    sections.push({ title: name, lines });
  }
  const lines = [
    `This server has ${listed.length} of its ${LIMITS.boxesPerServer}. Only games with the default box are rated. To type in your own, start with /box export.`,
  ];
  return { embeds: [{ title: "📦 Boxes", lines, sections }] };
}

async function remove(context: Context, typed: string): Promise<Reply> {
  const server = managedServer(context);
  if (!server.ok) return server;
  const removed = await context.save(({ boxes }) =>
    boxes.remove(server.value, typed),
  );
  if (!removed.ok) return removed;
  const { name, isDefault } = removed.value;
  return {
    text: `📦 **${verbatim(name)}** is removed${isDefault ? ", and the built-in box is the default again" : ""}. Games that have it keep it.`,
  };
}

export function boxes({ games }: FeatureParts): Feature {
  return [
    { family: "box", description: "Play with the cards in your own box" },
    command({
      path: "box export",
      description:
        "Get a game's cards as a file, to type in those of your own box",
      heading: "Run it",
      rare: true,
      options: { game: needed(gameOption(games)) },
      run: async (context, { game }) => exportScreen(context, game),
    }),
    command({
      path: "box add",
      description: "Add a box to this server, or replace one (Manage Server)",
      heading: "Run it",
      rare: true,
      options: {
        file: needed(fileOption("The box, as edited from /box export")),
      },
      run: (context, { file }) => add(context, file),
    }),
    command({
      path: "box list",
      description: "This server's boxes",
      heading: "Run it",
      run: list,
    }),
    command({
      path: "box remove",
      description: "Remove one of this server's boxes (Manage Server)",
      heading: "Run it",
      rare: true,
      options: { name: needed(searchOption("Which box")) },
      run: (context, { name }) => remove(context, name),
      suggest: suggestBoxes,
    }),
  ];
}
