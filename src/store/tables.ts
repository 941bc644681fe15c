import type { Database } from "./database.ts";
import { isUniqueViolation } from "./database.ts";
import type { Prisma, Table } from "./generated/sqlite/client.ts";
import { LogStore, type Numbered } from "./log.ts";
import { packed, unpacked } from "./packing.ts";
import { type PingCounts, writePings } from "./pings.ts";
import type { Amendment } from "./results.ts";
import { amendResults, type Ending, writeResults } from "./results.ts";
import { type Seating, type Tenure, writeSeating } from "./seats.ts";
import { markDue } from "./tournaments.ts";

export interface TableRow {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** Not over. A channel holds at most one such table. */
  readonly open: boolean;
  /** Where it comes in its server's list. `null` once it is over. */
  readonly stage: number | null;
  /** As it is loaded, it may be packed. */
  readonly data: string;
}

export interface LoadedRow extends TableRow {
  readonly version: number;
}

export interface TableRef {
  readonly tableId: string;
  readonly guildId: string;
}

/** A server's tables, or only those of them that name one person. */
export interface Whose {
  readonly guildId: string;
  readonly userId: string | undefined;
}

/** All that one change writes. What is `undefined` has not changed. */
export interface TableWrite {
  readonly row: TableRow;
  /** `null` for a new table. */
  readonly loaded: LoadedRow | null;
  readonly now: number;
  /** The tournament that must look at this change, if one must. */
  readonly concerns: string | null;
  readonly seating: Seating | undefined;
  /** Set by the change that plays a game to its end. */
  readonly ending: Ending | undefined;
  readonly amendments: readonly Amendment[];
  /** This change ends a game that had begun, early or not. */
  readonly endsGame: boolean;
  readonly dueAt: number | null | undefined;
  readonly entries: readonly Numbered[];
  readonly posts: readonly Numbered[];
  readonly pings: PingCounts;
  readonly finishedPosts: readonly number[];
}

const LOBBIES_DELETED_AT_ONCE = 1000;

export type Saved = "saved" | "conflict" | "channelTaken";

function loaded(row: Table): LoadedRow {
  const { id, guildId, channelId, liveChannelId, stage, version, data } = row;
  const open = liveChannelId !== null;
  return { id, guildId, channelId, open, stage, version, data };
}

/** Thrown, so that the transaction is rolled back. */
class ChannelTaken extends Error {}

function asChannelTaken(error: unknown): never {
  throw isUniqueViolation(error) ? new ChannelTaken() : error;
}

/** Returns false if somebody else has saved the table since it was loaded. */
async function writeRow(
  tx: Prisma.TransactionClient,
  { row, loaded, now, endsGame }: TableWrite,
): Promise<boolean> {
  const { id, guildId, channelId, open, stage, data } = row;
  const indexed = { channelId, liveChannelId: open ? channelId : null, stage };
  const fields = {
    data,
    version: (loaded?.version ?? 0) + 1,
    ...(endsGame && { endedAt: new Date(now) }),
    ...(!open && { packedAt: null }),
  };
  if (loaded === null) {
    await tx.table.createMany({
      data: { ...fields, ...indexed, id, guildId, createdAt: new Date(now) },
    });
    return true;
  }
  // SQLite rewrites the indexes of every column that is set, even to the value that it has.
  const isSame =
    loaded.channelId === channelId &&
    loaded.open === open &&
    loaded.stage === stage;
  const { count } = await tx.table.updateMany({
    where: { id, version: loaded.version },
    data: isSame ? fields : { ...fields, ...indexed },
  });
  return count === 1;
}

async function writeDependants(
  tx: Prisma.TransactionClient,
  write: TableWrite,
): Promise<void> {
  const { id: tableId, guildId } = write.row;
  const { seating, ending, dueAt, entries, posts, finishedPosts } = write;
  if (seating) await writeSeating(tx, tableId, seating);
  if (write.concerns !== null) await markDue(tx, write.concerns);
  await writePings(tx, tableId, write.pings);
  if (ending) await writeResults(tx, { tableId, guildId }, ending);
  await amendResults(tx, tableId, write.amendments);
  if (dueAt === null) {
    await tx.deadline.deleteMany({ where: { tableId } });
  } else if (dueAt !== undefined) {
    const update = { dueAt: new Date(dueAt) };
    await tx.deadline.upsert({
      where: { tableId },
      create: { tableId, guildId, ...update },
      update,
    });
  }
  // Row by row, since Prisma plans every `createMany` afresh, which costs more than a few inserts.
  const select = { number: true };
  for (const entry of entries)
    await tx.entry.create({ data: { tableId, ...entry }, select });
  for (const post of posts) {
    const data = { tableId, guildId, leasedUntil: new Date(0), ...post };
    await tx.post.create({ data, select });
  }
  if (finishedPosts.length > 0) {
    await tx.post.deleteMany({
      where: { tableId, number: { in: [...finishedPosts] } },
    });
  }
}

export class TableStore {
  readonly log: LogStore;

  constructor(private readonly prisma: Database["prisma"]) {
    this.log = new LogStore(prisma);
  }

  async byId(id: string): Promise<LoadedRow | null> {
    const row = await this.prisma.table.findUnique({ where: { id } });
    return row && loaded(row);
  }

  /** The channel's open table, or else its latest. */
  async inChannel(channelId: string): Promise<LoadedRow | null> {
    const row =
      (await this.prisma.table.findUnique({
        where: { liveChannelId: channelId },
      })) ??
      (await this.prisma.table.findFirst({
        where: { channelId },
        orderBy: { createdAt: "desc" },
      }));
    return row && loaded(row);
  }

  async latestIn(channelId: string, most: number): Promise<LoadedRow[]> {
    const rows = await this.prisma.table.findMany({
      where: { channelId },
      orderBy: { createdAt: "desc" },
      take: most,
    });
    return rows.map(loaded);
  }

  async finished(
    { guildId, userId }: Whose,
    skip: number,
    take: number,
  ): Promise<(LoadedRow & { readonly endedAt: number })[]> {
    const where = { guildId, endedAt: { not: null } };
    // One person's are found from their seats, which are few beside the server's games.
    const rows =
      userId === undefined
        ? await this.prisma.table.findMany({
            where,
            orderBy: [{ endedAt: "desc" }, { id: "desc" }],
            skip,
            take,
          })
        : (
            await this.prisma.seat.findMany({
              where: { userId, live: false, table: where },
              orderBy: [{ table: { endedAt: "desc" } }, { tableId: "desc" }],
              select: { table: true },
              skip,
              take,
            })
          ).map(({ table }) => table);
    return rows.map((row) => ({
      ...loaded(row),
      endedAt: Number(row.endedAt),
    }));
  }

  /** A server's open tables from one stage on, and in each stage the newest first. */
  async listed(
    guildId: string,
    fromStage: number,
    skip: number,
    take: number,
  ): Promise<LoadedRow[]> {
    const rows = await this.prisma.table.findMany({
      where: { guildId, stage: { gte: fromStage } },
      orderBy: [{ stage: "asc" }, { createdAt: "desc" }, { id: "desc" }],
      skip,
      take,
    });
    return rows.map(loaded);
  }

  tenures(tableId: string): Promise<Tenure[]> {
    return this.prisma.tenure.findMany({ where: { tableId } });
  }

  async openFor(userId: string): Promise<LoadedRow[]> {
    const seats = await this.prisma.seat.findMany({
      where: { userId, live: true },
      select: { table: true },
    });
    return seats.map(({ table }) => loaded(table));
  }

  countFor(userId: string): Promise<number> {
    return this.prisma.seat.count({ where: { userId, live: true } });
  }

  countIn(guildId: string): Promise<number> {
    return this.prisma.table.count({
      where: { guildId, liveChannelId: { not: null } },
    });
  }

  due(now: number): Promise<TableRef[]> {
    return this.prisma.deadline.findMany({
      where: { dueAt: { lte: new Date(now) } },
      orderBy: { dueAt: "asc" },
    });
  }

  /** A deadline that another process has moved on meanwhile is left where it is. */
  async postpone(tableId: string, now: number, until: number): Promise<void> {
    await this.prisma.deadline.updateMany({
      where: { tableId, dueAt: { lte: new Date(now) } },
      data: { dueAt: new Date(until) },
    });
  }

  async save(write: TableWrite): Promise<Saved> {
    try {
      return await this.prisma.$transaction(async (tx) => {
        if (!(await writeRow(tx, write).catch(asChannelTaken)))
          return "conflict";
        await writeDependants(tx, write);
        return "saved";
      });
    } catch (error) {
      if (error instanceof ChannelTaken) return "channelTaken";
      throw error;
    }
  }

  /** Packs a few of the games that are over. One that is saved again is packed again. */
  async packSome(most: number, now: number): Promise<void> {
    const waiting = await this.prisma.table.findMany({
      where: { packedAt: null, endedAt: { not: null } },
      orderBy: { endedAt: "desc" },
      take: most,
    });
    for (const { id, version, data } of waiting) {
      // It is marked first, so that a log which cannot be packed holds up no other.
      await this.prisma.table.updateMany({
        where: { id, version },
        data: { data: packed(unpacked(data)), packedAt: new Date(now) },
      });
      await this.log.pack(id);
    }
  }

  /** Deletes lobbies that closed with no game, once nothing is left to post or to count against anybody. */
  async deleteClosedLobbies(madeBefore: number): Promise<void> {
    const lobbies = await this.prisma.table.findMany({
      where: {
        packedAt: null,
        endedAt: null,
        liveChannelId: null,
        createdAt: { lt: new Date(madeBefore) },
        data: { contains: '"play":null' },
        posts: { none: {} },
        pings: { none: {} },
        deadline: null,
      },
      select: { id: true },
      take: LOBBIES_DELETED_AT_ONCE,
    });
    for (const where of lobbies) await this.prisma.table.deleteMany({ where });
  }

  /** Takes a table out of play without reading or changing its data. */
  async close(tableId: string): Promise<void> {
    await this.prisma.$transaction([
      this.prisma.table.updateMany({
        where: { id: tableId },
        data: { liveChannelId: null, stage: null, version: { increment: 1 } },
      }),
      this.prisma.seat.updateMany({
        where: { tableId },
        data: { live: false },
      }),
      this.prisma.deadline.deleteMany({ where: { tableId } }),
      this.prisma.post.deleteMany({ where: { tableId } }),
    ]);
  }
}
