import type { Database } from "./database.ts";

/** One of the boxes that a server can choose from. */
export interface ListedBox {
  readonly hash: string;
  readonly game: string;
  readonly name: string;
  readonly isDefault: boolean;
}

export class BoxStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  listed(guildId: string): Promise<ListedBox[]> {
    return this.prisma.box.findMany({
      where: { guildId, listedAs: { not: null } },
      select: { hash: true, game: true, name: true, isDefault: true },
      orderBy: { listedAs: "asc" },
    });
  }

  async data(guildId: string, hash: string): Promise<string | null> {
    const where = { guildId_hash: { guildId, hash } };
    return (await this.prisma.box.findUnique({ where }))?.data ?? null;
  }

  /** Keeps the box for good. False if it has just been removed. */
  async markUsed(guildId: string, hash: string): Promise<boolean> {
    const { count } = await this.prisma.box.updateMany({
      where: { guildId, hash },
      data: { used: true },
    });
    return count > 0;
  }

  /** Puts a box in the place of whichever is listed under that key. With `null`, the place is left empty. */
  async replace(
    guildId: string,
    listedAs: string,
    box: (ListedBox & { readonly data: string }) | null,
  ): Promise<void> {
    await this.prisma.$transaction(async (tx) => {
      await tx.box.deleteMany({ where: { guildId, listedAs, used: false } });
      await tx.box.updateMany({
        where: { guildId, listedAs },
        data: { listedAs: null, isDefault: false },
      });
      if (box === null) return;
      await tx.box.upsert({
        where: { guildId_hash: { guildId, hash: box.hash } },
        create: { ...box, guildId, listedAs },
        update: { listedAs, isDefault: box.isDefault },
      });
    });
  }

  /** With a hash that is not listed, the game's built-in box becomes the default. */
  async setDefault(guildId: string, game: string, hash: string): Promise<void> {
    await this.prisma.$transaction([
      this.prisma.box.updateMany({
        where: { guildId, game },
        data: { isDefault: false },
      }),
      this.prisma.box.updateMany({
        where: { guildId, game, hash, listedAs: { not: null } },
        data: { isDefault: true },
      }),
    ]);
  }
}
