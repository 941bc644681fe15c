import { quietHoursAt } from "../../tables/model/clocks.ts";
import { awakeAt } from "../../tables/model/quiet-hours.ts";
import type { TableServices } from "../../tables/runtime/services.ts";
import {
  type EntrantNotice,
  hasLostItsChannel,
  type LoadedTournament,
  type Tournament,
} from "./model/tournament.ts";
import { countSheetRefusal, sheetRetryMs } from "./model/trouble.ts";
import type { TournamentPublisher } from "./publisher.ts";
import type { Tournaments } from "./tournaments.ts";

interface AnnouncerParts extends TableServices {
  readonly tournaments: Tournaments;
  readonly publisher: TournamentPublisher;
}

/** As many as one message holds. */
const NOTICES_AT_A_TIME = 15;
/** Discord refuses a bot that opens many DM channels quickly. */
const DMS_AT_A_TIME = 3;

/** Publishes what a tournament has saved: its sheet, its bulletins, and its notices to people. */
export class TournamentAnnouncer {
  constructor(private readonly parts: AnnouncerParts) {}

  /** Returns when there is more to do. */
  async announce(loaded: LoadedTournament): Promise<number> {
    const isLost = hasLostItsChannel(loaded.tournament);
    if (!isLost) await this.showInChannel(loaded);
    const after = await this.sendNotices(loaded.tournament);
    const now = this.parts.clock.now();
    return Math.min(
      isLost ? Infinity : now + sheetRetryMs(after),
      ...after.notices.map(({ notBefore }) => notBefore ?? now),
    );
  }

  private async showInChannel(loaded: LoadedTournament): Promise<void> {
    const { tournaments, publisher } = this.parts;
    const { id, channelId, bulletins } = loaded.tournament;
    const sheet = await publisher.showSheet(loaded);
    await tournaments.update(id, (tournament) => {
      if (tournament.channelId !== channelId) return;
      if (sheet) Object.assign(tournament, { sheet, sheetRefusals: 0 });
      else countSheetRefusal(tournament);
    });
    for (const bulletin of bulletins) {
      await publisher.postBulletin(loaded, bulletin);
      await tournaments.update(id, (tournament) => {
        tournament.bulletins = tournament.bulletins.filter(
          ({ number }) => number !== bulletin.number,
        );
      });
    }
  }

  /** Each goes as its reader takes their pings, or else by whichever way is open. Returns the tournament as that leaves it. */
  private async sendNotices(before: Tournament): Promise<Tournament> {
    const { tournaments, preferences, publisher, clock } = this.parts;
    const now = clock.now();
    const isLost = hasLostItsChannel(before);
    const due = before.notices.filter(
      ({ notBefore }) => (notBefore ?? now) <= now,
    );
    const putOff = new Map<number, number>();
    const byDm: EntrantNotice[] = [];
    const inChannel: EntrantNotice[] = [];
    for (const notice of due.slice(0, NOTICES_AT_A_TIME)) {
      const profile = await preferences.profile(notice.userId);
      const awake = awakeAt(now, quietHoursAt(before, profile));
      if (awake > now) putOff.set(notice.number, awake);
      else if (!profile.habits.dm && !isLost) inChannel.push(notice);
      else if (byDm.length < DMS_AT_A_TIME) byDm.push(notice);
    }
    const undelivered = [...inChannel];
    for (const notice of byDm)
      if (!(await publisher.sendByDm(before, notice))) undelivered.push(notice);
    if (
      !isLost &&
      undelivered.length > 0 &&
      !(await publisher.postNotices(before, undelivered))
    )
      for (const notice of inChannel) await publisher.sendByDm(before, notice);

    const sent = new Set([...byDm, ...inChannel].map(({ number }) => number));
    return tournaments.update(before.id, (tournament) => {
      tournament.notices = tournament.notices
        .filter(({ number }) => !sent.has(number))
        .map((notice) => ({
          ...notice,
          notBefore: putOff.get(notice.number) ?? notice.notBefore,
        }));
    });
  }
}
