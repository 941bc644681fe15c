import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { openDatabase } from "../../../src/store/database.ts";
import { TableStore } from "../../../src/store/tables.ts";
import { originalOf, storeCopies } from "./copies.ts";
import { PLAYERS, type Position, STORED_AS } from "./games.ts";

const COPIES = 40;

/** Kilobytes of a SQLite file that one finished game takes, with its results and all their indexes. */
export async function kilobytesOf(
  game: Position,
): Promise<{ loose: number; packed: number }> {
  const { url, remove } = await createSqliteDatabase();
  const { prisma, close } = await openDatabase(url);
  const used = async (): Promise<number> => {
    const [{ bytes }] = await prisma.$queryRaw`
      SELECT (page_count - freelist_count) * page_size AS bytes
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
    return Number(bytes) / 1000;
  };
  const empty = await used();
  const userIds = PLAYERS.map(({ userId }) => userId);
  const copies = Array.from({ length: COPIES }, (_, number) => ({
    ...STORED_AS,
    id: `table-${10_000 + number}`,
    userIds,
    number,
  }));
  await storeCopies(url, await originalOf(game, { pack: false }), copies);
  const loose = await used();
  await new TableStore(prisma).packSome(COPIES, 0);
  const packed = await used();
  await close().then(remove);
  return { loose: (loose - empty) / COPIES, packed: (packed - empty) / COPIES };
}
