import type { Logger } from "pino";
import { done } from "../../engine/result.ts";
import {
  type Forgetting,
  type ForgottenList,
  isAbout,
} from "../../store/backups/forgotten.ts";
import type { ErasureStore } from "../../store/erasure.ts";
import {
  postWithout,
  TypedTextEraser,
  withdrawPerson,
} from "../records/erasure.ts";
import { readPost, UnreadableTable } from "./snapshot.ts";
import type { Tables } from "./tables.ts";

/** Forgets people. Each step can be done again, so an erasure that is cut short is simply asked for again. */
export class Eraser {
  private readonly furtherErasures: ((userId: string) => Promise<void>)[] = [];

  constructor(
    private readonly store: ErasureStore,
    private readonly tables: Tables,
    private readonly forgotten: ForgottenList,
    private readonly logger: Logger,
  ) {}

  /** For a feature that stores people itself. `forget` runs first, so that it cannot seat them again. */
  alsoErase(forget: (userId: string) => Promise<void>): void {
    this.furtherErasures.push(forget);
  }

  /** Returns how many tables still name the person, because they are in play and will not load. */
  async forget(userId: string): Promise<number> {
    let asked: Forgetting[] = [];
    try {
      await this.forgotten.add(userId);
      asked = (await this.unfinished()).filter((each) => isAbout(each, userId));
    } catch (err) {
      this.logger.error({ err }, "A restore could undo this erasure");
    }
    const stuck = await this.erase(userId);
    await this.store.markFinished(asked.map(({ id }) => id));
    return stuck;
  }

  /** Does every erasure that this database has not been through: it is a backup, or a crash cut one short. */
  async catchUp(): Promise<void> {
    const unfinished = await this.unfinished().catch((err: unknown) => {
      this.logger.error({ err }, "The list of erasures cannot be read");
      return [];
    });
    if (unfinished.length === 0) return;
    for (const userId of await this.store.everyId())
      if (unfinished.some((each) => isAbout(each, userId)))
        await this.erase(userId);
    await this.store.markFinished(unfinished.map(({ id }) => id));
  }

  private async unfinished(): Promise<Forgetting[]> {
    const finished = await this.store.finished();
    return (await this.forgotten.read()).filter(({ id }) => !finished.has(id));
  }

  private async erase(userId: string): Promise<number> {
    for (const forget of this.furtherErasures) await forget(userId);
    let stuck = 0;
    for (const tableId of await this.store.tablesNaming(userId)) {
      try {
        await this.forgetAt(tableId, userId);
      } catch (error) {
        if (!(error instanceof UnreadableTable)) throw error;
        if (!(await this.store.deleteClosedTable(tableId))) stuck++;
      }
    }
    // Last, because a game that ended meanwhile may have given them a result.
    await this.store.deletePerson(userId);
    return stuck;
  }

  async forgetAt(tableId: string, userId: string): Promise<void> {
    const { tables, store } = this;
    const withdrawn = await tables.change(tableId, (change) => {
      withdrawPerson(change, userId);
      return done;
    });
    if (!withdrawn.ok) return;
    const { table } = withdrawn.value.change;
    const log = await tables.log(tableId, 0, table.entries);
    const typed = new TypedTextEraser(
      userId,
      await store.tenures(tableId, userId),
      log,
    );
    await tables.change(tableId, (change) => {
      typed.fromTable(change.table);
      return done;
    });
    await store.scrub(tableId, userId, {
      entry: ({ number, data }) => typed.fromText(data, number),
      post: (data) => {
        const post = postWithout(readPost(data), userId);
        return post && typed.fromText(JSON.stringify(post));
      },
    });
  }
}
