import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";
import { LogStore, type Numbered } from "./log.ts";
import { modelsExcept } from "./models.ts";
import type { Tenure } from "./seats.ts";

/** Each returns a row's data as it should be. */
interface Rewrites {
  entry(row: Numbered): string;
  /** `null` deletes the post. */
  post(data: string): string | null;
}

/** Most go with their table's other rows, so that no one transaction has hundreds of games to erase. */
async function eraseResults(
  tx: Prisma.TransactionClient,
  userId: string,
  at?: { tableId: string },
): Promise<void> {
  await tx.result.deleteMany({ where: { ...at, userId } });
  await tx.duel.deleteMany({ where: { ...at, userId } });
  await tx.duel.updateMany({
    where: { ...at, rivalId: userId },
    data: { rivalId: null },
  });
}

export class ErasureStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async finished(): Promise<Set<string>> {
    return new Set((await this.prisma.erasure.findMany()).map(({ id }) => id));
  }

  async markFinished(ids: readonly string[]): Promise<void> {
    await this.prisma.$transaction(
      ids.map((id) =>
        this.prisma.erasure.upsert({
          where: { id },
          create: { id },
          update: { id },
        }),
      ),
    );
  }

  /** Everything stored that could be a person's id. Whoever a table names has a `Seat` row. */
  async everyId(): Promise<Set<string>> {
    const ids = new Set<string>();
    const ofTables = ["Table", "Entry", "Post"] as const;
    for (const model of modelsExcept(this.prisma, ofTables)) {
      for (const row of await model.findMany())
        for (const [id] of JSON.stringify(row).matchAll(/\d{15,20}/g))
          ids.add(id);
    }
    return ids;
  }

  async tablesNaming(userId: string): Promise<string[]> {
    const seats = await this.prisma.seat.findMany({
      where: { userId },
      select: { tableId: true },
    });
    return seats.map(({ tableId }) => tableId);
  }

  tenures(tableId: string, userId: string): Promise<Tenure[]> {
    return this.prisma.tenure.findMany({ where: { tableId, userId } });
  }

  /** Clears a table's other rows of the person. Until this succeeds, `tablesNaming` still finds it. */
  async scrub(
    tableId: string,
    userId: string,
    rewrite: Rewrites,
  ): Promise<void> {
    await new LogStore(this.prisma).rewrite(tableId, rewrite.entry);
    await this.prisma.$transaction(async (tx) => {
      for (const { number, data } of await tx.post.findMany({
        where: { tableId },
      })) {
        const where = { tableId, number };
        const clean = rewrite.post(data);
        if (clean === null) await tx.post.deleteMany({ where });
        else await tx.post.updateMany({ where, data: { data: clean } });
      }
      await tx.tenure.updateMany({
        where: { tableId, userId },
        data: { userId: null, name: null },
      });
      await eraseResults(tx, userId, { tableId });
      await tx.seat.deleteMany({ where: { tableId, userId } });
    });
  }

  /** False if the table is not over. */
  async deleteClosedTable(id: string): Promise<boolean> {
    const { count } = await this.prisma.table.deleteMany({
      where: { id, liveChannelId: null },
    });
    return count === 1;
  }

  async deletePerson(userId: string): Promise<void> {
    const where = { userId };
    await this.prisma.$transaction(async (tx) => {
      await tx.profile.deleteMany({ where });
      await tx.ping.deleteMany({
        where: { OR: [{ byId: userId }, { toId: userId }] },
      });
      await tx.rating.deleteMany({ where });
      await eraseResults(tx, userId);
      // An offer in the making holds the id of everybody whose words are in it.
      await tx.draft.deleteMany({ where: { data: { contains: userId } } });
    });
  }
}
