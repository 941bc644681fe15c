import type { Prisma } from "./generated/sqlite/client.ts";

/** Who is at a table after a change. */
export interface Seating {
  /** Everybody whose id the table holds. */
  readonly named: readonly string[];
  /** Those of them who sit there or host it, unless it is over. */
  readonly seated: readonly string[];
}

/**
 * One person's time in one seat: the log from after entry `after`, up to and including `through`.
 * Only tables that were stored in format 1 have these rows. Later formats keep their own holders.
 */
export interface Tenure {
  readonly seat: number;
  /** 0 for those who began the game. */
  readonly after: number;
  /** `null` unless they gave the seat up. */
  readonly through: number | null;
  /** `null` once they have been forgotten. */
  readonly userId: string | null;
  readonly name: string | null;
}

export async function writeSeating(
  tx: Prisma.TransactionClient,
  tableId: string,
  seating: Seating,
): Promise<void> {
  const { named, seated } = seating;
  await tx.seat.deleteMany({ where: { tableId, userId: { in: [...named] } } });
  await tx.seat.updateMany({ where: { tableId }, data: { live: false } });
  await tx.seat.createMany({
    data: named.map((userId) => ({
      tableId,
      userId,
      live: seated.includes(userId),
    })),
  });
}
