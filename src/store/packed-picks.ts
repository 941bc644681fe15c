import type { Database } from "./database.ts";

export class PackedPickStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async save(picks: ReadonlyMap<string, string>, now: number): Promise<void> {
    const usedAt = new Date(now);
    // In one order for everybody, so that two saves cannot deadlock.
    const sorted = [...picks].sort(([a], [b]) => a.localeCompare(b));
    await this.prisma.$transaction(
      sorted.map(([key, data]) =>
        this.prisma.draft.upsert({
          where: { key },
          create: { key, data, usedAt },
          update: { usedAt },
        }),
      ),
    );
  }

  async find(key: string): Promise<string | null> {
    const row = await this.prisma.draft.findUnique({ where: { key } });
    return row?.data ?? null;
  }

  async forgetUnusedSince(moment: number): Promise<void> {
    await this.prisma.draft.deleteMany({
      where: { usedAt: { lt: new Date(moment) } },
    });
  }
}
