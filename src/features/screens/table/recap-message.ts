import type { Logger } from "pino";
import { renderedLength } from "../../../discord/render/embeds.ts";
import { markdown } from "../../../discord/render/markdown.ts";
import type { Payload } from "../../../discord/render/payload.ts";
import { drawPublic } from "../../../discord/render/pictures.ts";
import type { ScreenEmbed, Upload } from "../../../discord/render/screen.ts";
import { raceChart } from "../../../engine/art/race-chart.ts";
import type { Text } from "../../../engine/text.ts";
import type { Section } from "../../../engine/wording.ts";
import { type LoadedTable, namesAt } from "../../../tables/model/seats.ts";
import {
  lookBack,
  recapOf,
  type TableRecap,
} from "../../../tables/records/recap.ts";
import type { OutgoingPost } from "../../../tables/runtime/outbox.ts";

const TITLE = "Game over · How it happened";
const RECORD =
  "🎲 The seed is out. **Record** lets anybody check every shuffle and roll.";

/** All of a message's embeds share 6,000 characters. The recap gets at least `least` of them, even if the table must be cut. */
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
  { table }: LoadedTable,
  lines: readonly Text[],
  sections: readonly Section[],
  room: number,
): ScreenEmbed {
  const names = namesAt(table);
  const size = ({ lines: all, count }: Shown): number =>
    markdown(all.slice(0, count).join(), names).length;
  let shown = sections.map((section) => ({
    ...section,
    count: Math.min(section.lines.length, MOST_LINES),
  }));
  for (;;) {
    const embed = { title: TITLE, lines, sections: shown.map(cut) };
    const [longest] = shown.toSorted((a, b) => size(b) - size(a));
    if (renderedLength(embed, { names }) <= room || !longest?.count)
      return embed;
    shown = shown.map((section) =>
      section === longest ? { ...section, count: section.count - 1 } : section,
    );
  }
}

/** If the game's own recap throws, the recap of deals is still shown. */
async function recapFor(
  outgoing: OutgoingPost,
  logger: Logger,
): Promise<TableRecap> {
  const log = await outgoing.readLog();
  const looked = await lookBack(outgoing, log).catch((err: unknown) => {
    logger.error(
      { err, table: outgoing.table.id },
      "A game's own recap failed",
    );
    return { recap: undefined, turningPoints: [] };
  });
  return recapOf(outgoing, looked);
}

async function recapLayouts(
  outgoing: OutgoingPost,
  layouts: readonly Payload[],
  logger: Logger,
): Promise<Payload[]> {
  const { table, game } = outgoing;
  const [best] = layouts;
  const fileless = layouts.find(({ uploads }) => !uploads?.length);
  if (!best || !fileless) return [];
  const { race, sections } = await recapFor(outgoing, logger);
  const names = namesAt(table);
  const picture = race && raceChart(race);
  // The table comes last, so that a phone comes to rest on who won.
  const above = (layout: Payload, chart: Upload | null): Payload => {
    const { embeds = [], uploads = [] } = layout;
    const used = embeds.reduce(
      (sum, embed) => sum + renderedLength(embed, { names }),
      0,
    );
    const lines = [...(picture && !chart ? [picture.alt] : []), RECORD];
    const room = Math.max(ROOM.least, ROOM.shared - used);
    const recap = recapEmbed(outgoing, lines, sections, room);
    return {
      ...layout,
      embeds: [{ ...recap, image: chart?.name }, ...embeds],
      uploads: [...(chart ? [chart] : []), ...uploads],
    };
  };

  const inWords = above(fileless, null);
  if (!table.mayAttachFiles || !game.pictures) return [inWords];
  const chart = await drawPublic(() => picture ?? null, names, logger);
  return [above(best, chart), inWords];
}

/**
 * `layouts` are the ways to show a table, from the best to the plainest. A game that is over gets
 * better ones, with its recap, in front of them: so whatever goes wrong here, its end is still told.
 */
export async function withRecap(
  outgoing: OutgoingPost,
  layouts: readonly Payload[],
  logger: Logger,
): Promise<Payload[]> {
  const { table } = outgoing;
  if (table.status !== "over" || !table.play) return [...layouts];
  const recaps = await recapLayouts(outgoing, layouts, logger).catch(
    (error: unknown) => {
      logger.error({ err: error, table: table.id }, "Making a recap failed");
      return [];
    },
  );
  return [...recaps, ...layouts];
}
