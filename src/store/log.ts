// A game's log is most of what is kept of it, so it is compressed once the game is over. Entries 1 to
// 500 then share row 1, entries 501 to 1,000 share row 501, and so on. Such a row holds "gzip:" and the
// Base64 of a gzip file, which has a line for each entry: its number, a space and its JSON.

import { isDeepStrictEqual } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";

export interface Numbered {
  readonly number: number;
  readonly data: string;
}

/** Part of the stored format, since a row is found by it. */
const BLOCK = 500;
const PACKED = "gzip:";
/** Far above any real block. It keeps a damaged row from taking all the memory. */
const MOST_BLOCK_BYTES = 16 * 2 ** 20;

type Tx = Prisma.TransactionClient;

function pack(entries: readonly Numbered[]): string {
  const lines = entries.map(({ number, data }) => `${number} ${data}`);
  return PACKED + gzipSync(lines.join("\n")).toString("base64");
}

/** The entries that a row holds, which is just one unless it is packed. */
export function entriesIn({ number, data }: Numbered): Numbered[] {
  if (!data.startsWith(PACKED)) return [{ number, data }];
  const bytes = Buffer.from(data.slice(PACKED.length), "base64");
  return gunzipSync(bytes, { maxOutputLength: MOST_BLOCK_BYTES })
    .toString()
    .split("\n")
    .map((line) => ({
      number: Number.parseInt(line, 10),
      data: line.slice(line.indexOf(" ") + 1),
    }));
}

/** Packing and erasure both read rows and write them back, so neither may overlap the other. */
function lockTable(tx: Tx, id: string): Promise<unknown> {
  const data = { version: { increment: 0 } };
  return tx.table.updateMany({ where: { id }, data });
}

export class LogStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  /** From after entry `after`, up to and including `through`. It is one query, so packing cannot come between its parts. */
  async entries(
    tableId: string,
    after: number,
    through: number,
  ): Promise<Numbered[]> {
    const firstBlock = Math.floor(after / BLOCK) * BLOCK + 1;
    const rows = await this.prisma.entry.findMany({
      where: {
        OR: [
          { tableId, number: firstBlock },
          { tableId, number: { gt: after, lte: through } },
        ],
      },
      select: { number: true, data: true },
    });
    return rows
      .flatMap(entriesIn)
      .filter(({ number }) => number > after && number <= through)
      .sort((a, b) => a.number - b.number);
  }

  /** `edit` returns an entry's data as it should be. */
  rewrite(tableId: string, edit: (entry: Numbered) => string): Promise<void> {
    return this.forEachBlock(tableId, async (tx, rows) => {
      for (const row of rows) {
        const old = entriesIn(row);
        const edited = old.map((entry) => ({ ...entry, data: edit(entry) }));
        if (isDeepStrictEqual(edited, old)) continue;
        await tx.entry.updateMany({
          where: { tableId, number: row.number },
          data: {
            data: row.data.startsWith(PACKED) ? pack(edited) : edit(row),
          },
        });
      }
    });
  }

  /** Packs the logs of a few games that are over. What is logged after that stays as it is written. */
  async packSome(most: number, now: number): Promise<void> {
    const tables = await this.prisma.table.findMany({
      where: { packedAt: null, endedAt: { not: null } },
      select: { id: true },
      take: most,
    });
    for (const { id: tableId } of tables) {
      // First, so that a log which cannot be packed is left as it is, and holds up no other.
      await this.prisma.table.updateMany({
        where: { id: tableId },
        data: { packedAt: new Date(now) },
      });
      await this.forEachBlock(tableId, async (tx, rows, first) => {
        const data = pack(rows.flatMap(entriesIn));
        await tx.entry.deleteMany({ where: blockAt(tableId, first) });
        await tx.entry.create({
          data: { tableId, number: first, data },
          select: { number: true },
        });
      });
    }
  }

  /** Each block has a transaction of its own, since nobody else can use SQLite during one. */
  private async forEachBlock(
    tableId: string,
    work: (tx: Tx, rows: Numbered[], first: number) => Promise<void>,
  ): Promise<void> {
    const last = await this.prisma.entry.findFirst({
      where: { tableId },
      orderBy: { number: "desc" },
      select: { number: true },
    });
    for (let first = 1; first <= (last?.number ?? 0); first += BLOCK)
      await this.prisma.$transaction(async (tx) => {
        await lockTable(tx, tableId);
        const rows = await tx.entry.findMany({
          where: blockAt(tableId, first),
          orderBy: { number: "asc" },
        });
        if (rows.length > 0) await work(tx, rows, first);
      });
  }
}

function blockAt(tableId: string, first: number): Prisma.EntryWhereInput {
  return { tableId, number: { gte: first, lt: first + BLOCK } };
}
