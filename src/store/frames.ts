import type { Database } from "./database.ts";

export class FrameStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async find(tableId: string, number: number): Promise<string | null> {
    const where = { tableId_number: { tableId, number } };
    return (await this.prisma.frame.findUnique({ where }))?.data ?? null;
  }

  /** Frames are numbered from 0. Whoever saves a table's frames saves the same ones. */
  async save(
    tableId: string,
    frames: readonly string[],
    now: number,
  ): Promise<void> {
    const madeAt = new Date(now);
    await this.prisma.$transaction([
      // Writing the table's row locks it, so that two saves at once take turns.
      this.prisma.table.updateMany({
        where: { id: tableId },
        data: { version: { increment: 0 } },
      }),
      this.prisma.frame.deleteMany({ where: { tableId } }),
      this.prisma.frame.createMany({
        data: frames.map((data, number) => ({ tableId, number, data, madeAt })),
      }),
    ]);
  }

  async forgetMadeBefore(moment: number): Promise<void> {
    await this.prisma.frame.deleteMany({
      where: { madeAt: { lt: new Date(moment) } },
    });
  }
}
