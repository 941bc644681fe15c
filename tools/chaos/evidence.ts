import type { FakeDiscord } from "../../demo/discord/index.ts";
import { required } from "../../src/engine/result.ts";
import type { Picks } from "../../src/engine/steps.ts";
import { GAMES } from "../../src/games/index.ts";
import type { Database } from "../../src/store/database.ts";
import { PackedPickStore } from "../../src/store/packed-picks.ts";
import { TableStore } from "../../src/store/tables.ts";
import { type Entry, readEntry } from "../../src/tables/model/log.ts";
import type { LoadedTable } from "../../src/tables/model/seats.ts";
import { systemClock } from "../../src/tables/runtime/clock.ts";
import { PickPacker } from "../../src/tables/runtime/pick-packer.ts";
import {
  formatOneRows,
  readSnapshot,
} from "../../src/tables/runtime/snapshot.ts";
import { readCustomId } from "../../test/harness/custom-ids.ts";
import type { Intent, Party } from "./party.ts";

/** All that is known of one table afterwards, from the database, from Discord and from its players. */
export interface Evidence extends LoadedTable {
  readonly entries: readonly Entry[];
  readonly intents: readonly (Intent & { readonly picks: Picks })[];
  /** Every string that the bot ever sent to the channel, alt text included, even if it was later edited away. */
  readonly sentInPublic: readonly string[];
  /** The channel's messages as they stand. */
  readonly channel: readonly { content: string; title: string | undefined }[];
}

function wordsOf(body: unknown): string[] {
  if (typeof body === "string") return [body];
  return typeof body === "object" && body
    ? Object.values(body).flatMap(wordsOf)
    : [];
}

export async function gatherEvidence(
  { channel, intents, exposed }: Pick<Party, "channel" | "intents" | "exposed">,
  discord: FakeDiscord,
  { prisma }: Pick<Database, "prisma">,
): Promise<Evidence> {
  const store = new TableStore(prisma);
  const drafts = new PickPacker(new PackedPickStore(prisma), systemClock);
  const row = required(await store.inChannel(channel.id), "table");
  const loaded = await readSnapshot(row, GAMES, () =>
    formatOneRows(store, row),
  );
  const withPicks = async (intent: Intent) => {
    const packed = required(readCustomId("move", intent.value), "move")[4];
    const picks = await drafts.unpack(packed);
    return { ...intent, picks: picks.ok ? picks.value : [] };
  };
  const posts = discord.requests.filter(
    ({ channelId, path }) =>
      channelId === channel.id && path.startsWith("/channels/"),
  );
  return {
    ...loaded,
    entries: (await store.log.entries(row.id, 0, 2 ** 30)).map(readEntry),
    intents: await Promise.all(intents.map(withPicks)),
    sentInPublic: [
      ...new Set(wordsOf([exposed, posts.map(({ body }) => body)])),
    ],
    channel: channel.messages.map(({ content, embeds }) => ({
      content,
      title: embeds[0]?.title,
    })),
  };
}
