import type { TournamentStore } from "../../store/tournaments.ts";
import type { TableServices } from "../../tables/runtime/services.ts";
import { TournamentAnnouncer } from "./announcer.ts";
import { Matches } from "./matches.ts";
import type { TournamentPublisher } from "./publisher.ts";
import { TournamentScheduler } from "./scheduler.ts";
import { Tournaments } from "./tournaments.ts";

export interface TournamentServices {
  readonly tournaments: Tournaments;
  readonly scheduler: TournamentScheduler;
}

declare module "../../tables/runtime/services.ts" {
  interface Services extends TournamentServices {}
}

/** Builds what runs tournaments, and joins it to the sweep and to `/forget-me`. */
export function createTournamentServices(
  services: TableServices,
  store: TournamentStore,
  publisher: TournamentPublisher,
): TournamentServices {
  const { games, boxes, clock, uptime } = services;
  const tournaments = new Tournaments(
    store,
    games,
    boxes,
    clock,
    uptime.timeline,
  );
  const parts = { ...services, store, tournaments, publisher };
  const matches = new Matches(parts);
  const announcer = new TournamentAnnouncer(parts);
  const scheduler = new TournamentScheduler({ ...parts, matches, announcer });
  services.sweeper.alsoSweep((now) => scheduler.sweep(now));
  services.eraser.alsoErase((userId) => tournaments.forget(userId));
  return { tournaments, scheduler };
}
