import type { Prisma } from "./generated/sqlite/client.ts";

export interface Sitter {
  readonly seat: number;
  readonly userId: string;
  readonly name: string;
}

/** Who is at a table after a change. */
export interface Seating {
  /** Everybody whose id the table holds. */
  readonly named: readonly string[];
  /** Those of them who sit there, unless it is over. */
  readonly live: readonly string[];
  /** The people in the seats, once the game has begun. */
  readonly sitters: readonly Sitter[];
  /** Where in the log any tenure that has changed begins or ends. */
  readonly entry: number;
}

/** One person's time in one seat: the log from after entry `after`, up to and including `through`. */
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

async function writeTenures(
  tx: Prisma.TransactionClient,
  tableId: string,
  { sitters, entry }: Seating,
): Promise<void> {
  const open = await tx.tenure.findMany({ where: { tableId, through: null } });
  const holds = (tenure: Tenure, { seat, userId }: Sitter): boolean =>
    tenure.seat === seat && tenure.userId === userId;
  const vacated = open.filter(
    (tenure) => !sitters.some((sitter) => holds(tenure, sitter)),
  );
  const arrivals = sitters.filter(
    (sitter) => !open.some((tenure) => holds(tenure, sitter)),
  );
  if (vacated.length > 0) {
    await tx.tenure.updateMany({
      where: {
        tableId,
        through: null,
        seat: { in: vacated.map(({ seat }) => seat) },
      },
      data: { through: entry },
    });
  }
  if (arrivals.length > 0) {
    await tx.tenure.createMany({
      data: arrivals.map((sitter) => ({ tableId, after: entry, ...sitter })),
    });
  }
}

export async function writeSeating(
  tx: Prisma.TransactionClient,
  tableId: string,
  seating: Seating,
): Promise<void> {
  const { named, live } = seating;
  await tx.seat.deleteMany({ where: { tableId, userId: { in: [...named] } } });
  await tx.seat.updateMany({ where: { tableId }, data: { live: false } });
  await tx.seat.createMany({
    data: named.map((userId) => ({
      tableId,
      userId,
      live: live.includes(userId),
    })),
  });
  await writeTenures(tx, tableId, seating);
}
