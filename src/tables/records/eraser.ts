import { done } from "../../engine/result.ts";
import type { ErasureStore } from "../../store/erasure.ts";
import type { Host } from "../host.ts";
import { UnreadableTable } from "../snapshot.ts";
import { postSchema } from "../telling/posts.ts";
import {
  eraseNotes,
  notesTyped,
  postWithout,
  withdrawPerson,
  withoutNotes,
} from "./anonymity.ts";

/** Forgets people. Each step can be done again, so an erasure that is cut short is simply asked for again. */
export class Eraser {
  constructor(
    private readonly store: ErasureStore,
    private readonly host: Host,
  ) {}

  /** Returns how many tables still name the person, because they are in play and will not load. */
  async forget(userId: string): Promise<number> {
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

  private async forgetAt(tableId: string, userId: string): Promise<void> {
    const { host, store } = this;
    const withdrawn = await host.change(tableId, (change) => {
      withdrawPerson(change, userId);
      return done;
    });
    if (!withdrawn.ok) return;
    const { table } = withdrawn.value.change;
    const log = await host.log(tableId, 0, table.entries);
    const notes = notesTyped(table, log, await store.tenures(tableId, userId));
    if (notes.size > 0) {
      await host.change(tableId, (change) => {
        eraseNotes(change.table, notes);
        return done;
      });
    }
    await store.scrub(tableId, userId, {
      entry: (data) => withoutNotes(data, notes),
      post: (data) => {
        const post = postWithout(postSchema.parse(JSON.parse(data)), userId);
        return post && withoutNotes(JSON.stringify(post), notes);
      },
    });
  }
}
