import { type APIEmbed, embedLength } from "discord.js";
import type { Logger } from "pino";
import { raceChart } from "../../art/race-chart.ts";
import type { Text } from "../../engine/text.ts";
import type { Section } from "../../engine/wording.ts";
import type { Entry } from "../../tables/log.ts";
import {
  retrospectOf,
  type TableRecap,
} from "../../tables/records/retrospect.ts";
import { type Hosted, namesAt } from "../../tables/seating.ts";
import type { Parcel } from "../../tables/telling/outbox.ts";
import { embedOf } from "../render/embeds.ts";
import { draw } from "../render/illustration.ts";
import { markdown } from "../render/markdown.ts";
import type { Payload, Upload } from "../render/payload.ts";
import { recordFile } from "./recap-files.ts";

const TITLE = "Game over · How it happened";
const RECORD_ATTACHED =
  "🎲 The seed is out. Anybody can replay the attached record with `plutocrat verify` and check every shuffle and roll.";
const RECORD_KEPT =
  "🎲 I can't attach the record of the dice here. Once I may attach files, /log file:true has it.";

/** All of a message's embeds share 6,000 characters. The table's is cut if it leaves less than the least. */
const ROOM = { shared: 6000, least: 2500 };

const MOST_LINES = 12;

interface Shown extends Section {
  readonly count: number;
}

function cut({ title, lines, count }: Shown): Section {
  const more = lines.length - count;
  const rest = more > 0 ? [`…and ${more} more, in /log file:true.`] : [];
  return { title, lines: [...lines.slice(0, count), ...rest] };
}

/** Whole lines go, from whichever section is longest, so that no sentence is left half told. */
function recapEmbed(
  { table, game }: Hosted,
  lines: readonly Text[],
  sections: readonly Section[],
  room: number,
): APIEmbed {
  const names = namesAt(table);
  const size = ({ lines: all, count }: Shown): number =>
    markdown(all.slice(0, count).join(), names).length;
  let shown = sections.map((section) => ({
    ...section,
    count: Math.min(section.lines.length, MOST_LINES),
  }));
  for (;;) {
    const embed = embedOf(
      { title: TITLE, lines, sections: shown.map(cut) },
      names,
      game.colour,
    );
    const [longest] = shown.toSorted((a, b) => size(b) - size(a));
    if (embedLength(embed) <= room || !longest?.count) return embed;
    shown = shown.map((section) =>
      section === longest ? { ...section, count: section.count - 1 } : section,
    );
  }
}

/** A game that cannot tell its own story still has its deals laid open and its record attached. */
function lookBack(
  { table, game }: Hosted,
  log: readonly Entry[],
  logger: Logger,
): TableRecap {
  try {
    return retrospectOf({ table, game }, log);
  } catch (error) {
    logger.error({ err: error, table: table.id }, "A game's own recap failed");
    const { recap: _, ...plain } = game;
    return retrospectOf({ table, game: plain }, log);
  }
}

async function recapFaces(
  parcel: Parcel,
  faces: readonly Payload[],
  logger: Logger,
): Promise<Payload[]> {
  const { table, game } = parcel;
  const [best] = faces;
  const fileless = faces.find(({ uploads }) => !uploads?.length);
  if (!best || !fileless) return [];
  const log = await parcel.readLog();
  const { race, sections } = lookBack(parcel, log, logger);
  const under = (
    { embeds = [] }: Payload,
    lines: readonly Text[],
    chart: Upload | null,
  ): APIEmbed[] => {
    const used = embeds.reduce((sum, embed) => sum + embedLength(embed), 0);
    const embed = recapEmbed(
      parcel,
      lines,
      sections,
      Math.max(ROOM.least, ROOM.shared - used),
    );
    return [
      ...embeds,
      chart
        ? { ...embed, image: { url: `attachment://${chart.name}` } }
        : embed,
    ];
  };

  const picture = race && raceChart(race);
  const raceInWords = picture ? [picture.alt] : [];
  const inText = {
    ...fileless,
    embeds: under(fileless, [...raceInWords, RECORD_KEPT], null),
  };
  if (!table.mayAttachFiles) return [inText];

  const chart = game.pictures
    ? await draw({ names: namesAt(table), describe: () => picture }, logger)
    : null;
  const inFull = {
    ...best,
    embeds: under(
      best,
      [...(chart ? [] : raceInWords), RECORD_ATTACHED],
      chart,
    ),
    uploads: [
      ...(best.uploads ?? []),
      ...(chart ? [chart] : []),
      ...recordFile(parcel, log),
    ],
  };
  return [inFull, inText];
}

/**
 * `faces` are the ways to show a table, from the best to the plainest. A game that is over gets
 * better ones, with its recap, in front of them: so whatever goes wrong here, its end is still told.
 */
export async function withRecap(
  parcel: Parcel,
  faces: readonly Payload[],
  logger: Logger,
): Promise<Payload[]> {
  const { table } = parcel;
  if (table.status !== "over" || !table.play) return [...faces];
  const recaps = await recapFaces(parcel, faces, logger).catch(
    (error: unknown) => {
      logger.error({ err: error, table: table.id }, "Making a recap failed");
      return [];
    },
  );
  return [...recaps, ...faces];
}
