import type { Logger } from "pino";
import type { Membership, MembershipStore } from "../../store/memberships.ts";
import { DAY, HOUR } from "../model/time.ts";
import { type Roll, type Shards, shardOf } from "./uptime.ts";

const GRACE_MS = 30 * DAY;

/**
 * Notices the servers that have removed the bot, and erases them after 30 days. The days are counted
 * as the bot runs, and no date is kept, so a wrong clock cannot bring an erasure forward.
 */
export class Memberships {
  private removed: Membership[] = [];
  private comparedWith: Roll | null = null;
  private lookedAt: number | null = null;
  private uncountedMs = 0;

  constructor(
    private readonly store: MembershipStore,
    private readonly shards: Shards,
    private readonly logger: Logger,
  ) {}

  /** Their tables stand still, as they do through an outage. */
  get removedFrom(): string[] {
    return this.removed.map(({ guildId }) => guildId);
  }

  /** The time since the last look does not count. */
  interrupt(): void {
    this.lookedAt = null;
  }

  async look(now: number): Promise<void> {
    this.uncountedMs += Math.max(0, now - (this.lookedAt ?? now));
    this.lookedAt = now;
    const roll = this.shards.roll();
    if (roll && (roll !== this.comparedWith || this.uncountedMs >= HOUR))
      await this.compare(roll);
    const due = this.removed.find(({ goneFor }) => (goneFor ?? 0) >= GRACE_MS);
    if (due && (await this.store.eraseSome(due.guildId))) {
      this.removed = this.removed.filter((row) => row !== due);
      const { guildId } = due;
      this.logger.info({ guildId }, "Erased a server that removed the bot");
    }
  }

  private async compare(roll: Roll): Promise<void> {
    const { applicationId, guildIds, shardIds } = roll;
    const isMissing = (guildId: string): boolean =>
      !guildIds.has(guildId) &&
      shardIds.includes(shardOf(guildId, this.shards.count));
    const stored = await this.store.all();
    const rows = new Map(stored.map((row) => [row.guildId, row]));
    const joined = [...guildIds]
      .filter((guildId) => {
        const row = rows.get(guildId);
        return row?.applicationId !== applicationId || row.goneFor !== null;
      })
      .map((guildId) => ({ guildId, applicationId, goneFor: null }));
    for (const row of joined) rows.set(row.guildId, row);
    if (shardIds.length !== this.comparedWith?.shardIds.length)
      await this.addUnlisted(rows, applicationId);

    const removed = [...rows.values()]
      .filter((row) => row.applicationId === applicationId)
      .filter((row) => isMissing(row.guildId))
      .map((row) => ({
        ...row,
        goneFor: row.goneFor === null ? 0 : row.goneFor + this.uncountedMs,
      }));
    await this.store.save([...joined, ...removed]);
    this.removed = removed;
    this.comparedWith = roll;
    this.uncountedMs = 0;
  }

  /**
   * A server that removed the bot before version 0.2.0 has data and no row. It is taken for this
   * application's if the other servers with data are, since the token may be the wrong one.
   */
  private async addUnlisted(
    rows: Map<string, Membership>,
    applicationId: string,
  ): Promise<void> {
    const servers = [...(await this.store.serversWithData())];
    const owners = new Set(
      servers.flatMap((guildId) => rows.get(guildId)?.applicationId ?? []),
    );
    if (owners.size !== 1 || !owners.has(applicationId)) return;
    for (const guildId of servers.filter((each) => !rows.has(each)))
      rows.set(guildId, { guildId, applicationId, goneFor: null });
  }
}
