// When a log is packed, entries 1 to 500 share row 1, entries 501 to 1,000 share row 501, and so on.
// Such a row has a line for each entry: its number, a space and its JSON.

import { isDeepStrictEqual } from "node:util";
import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";
import { isPacked, packed, unpacked } from "./packing.ts";

export interface Numbered {
  readonly number: number;
  readonly data: string;
}

/** Part of the stored format, since a row is found by it. */
const BLOCK = 500;

type Tx = Prisma.TransactionClient;

function packedBlock(entries: readonly Numbered[]): string {
  const lines = entries.map(({ number, data }) => `${number} ${data}`);
  return packed(lines.join("\n"));
}

/** The entries that a row holds, which is just one unless it is packed. */
export function entriesIn({ number, data }: Numbered): Numbered[] {
  if (!isPacked(data)) return [{ number, data }];
  return unpacked(data)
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
            data: isPacked(row.data) ? packedBlock(edited) : edit(row),
          },
        });
      }
    });
  }

  pack(tableId: string): Promise<void> {
    return this.forEachBlock(tableId, async (tx, rows, first) => {
      if (rows.every(({ data }) => isPacked(data))) return;
      const data = packedBlock(rows.flatMap(entriesIn));
      await tx.entry.deleteMany({ where: blockAt(tableId, first) });
      await tx.entry.create({ data: { tableId, number: first, data } });
    });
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
        await work(tx, rows, first);
      });
  }
}

function blockAt(tableId: string, first: number): Prisma.EntryWhereInput {
  return { tableId, number: { gte: first, lt: first + BLOCK } };
}
