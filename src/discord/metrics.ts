import {
  Counter,
  collectDefaultMetrics,
  Gauge,
  Histogram,
  Registry,
} from "prom-client";

export interface Metrics {
  readonly registry: Registry;
  readonly interactions: Counter<"outcome">;
  readonly acknowledgements: Histogram;
  readonly moves: Counter<"game" | "source">;
}

/** Pictures share one queue for the whole process, and so one count. */
export const pictureCounter = new Counter({
  name: "plutocrat_pictures_total",
  help: "Pictures drawn, and private ones left out under load",
  labelNames: ["audience", "fate"],
  registers: [],
});

/** Watching the process itself costs a timer, so it is done only where somebody can look. */
export function createMetrics(
  watchProcess: boolean,
  workInHand: () => number,
): Metrics {
  const registry = new Registry();
  const registers = [registry];
  if (watchProcess) collectDefaultMetrics({ register: registry });
  registry.registerMetric(pictureCounter);
  new Gauge({
    name: "plutocrat_work_in_hand",
    help: "Replies, posts and sweeps that have begun and not finished",
    registers,
    collect(): void {
      this.set(workInHand());
    },
  });
  return {
    registry,
    interactions: new Counter({
      name: "plutocrat_interactions_total",
      help: "Commands and clicks, by how they ended",
      labelNames: ["outcome"],
      registers,
    }),
    acknowledgements: new Histogram({
      name: "plutocrat_acknowledgement_seconds",
      help: "Time from receiving an interaction until Discord has its acknowledgement",
      buckets: [0.05, 0.1, 0.25, 0.5, 1, 2, 3],
      registers,
    }),
    moves: new Counter({
      name: "plutocrat_moves_total",
      help: "Moves saved",
      labelNames: ["game", "source"],
      registers,
    }),
  };
}
