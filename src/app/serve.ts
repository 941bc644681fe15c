import { unseatDeparted } from "../discord/api/departures.ts";
import type { Connection } from "../discord/connection/connect.ts";
import type { Metrics } from "../discord/metrics.ts";
import type { Publisher } from "../discord/publishing/publisher.ts";
import type { Handlers } from "../discord/routing/feature.ts";
import { definitionsOf, register } from "../discord/routing/registration.ts";
import { Router } from "../discord/routing/router.ts";
import { required } from "../engine/result.ts";
import { LatestPanels } from "../features/screens/panel/latest-panels.ts";
import { playerIn } from "../tables/model/seats.ts";
import type { Services } from "../tables/runtime/services.ts";

type Listener = (...args: Parameters<Router["handle"]>) => void;

export interface Serving {
  registerCommands(): Promise<void>;
  stopListening(): void;
}

/** Joins Discord's events to the tables. */
export function serve(
  { client, replies, commandIds }: Connection,
  services: Services,
  features: Handlers,
  publisher: Publisher,
  metrics: Metrics,
): Serving {
  const { tables, work } = services;
  const panels = new LatestPanels(services.clock);
  const router = new Router({
    features,
    services,
    replies,
    panels,
    metrics,
    commandIds,
  });

  const onInteraction: Listener = (interaction) =>
    void work.start("Handling an interaction", () =>
      router.handle(interaction),
    );
  client.on("interactionCreate", onInteraction);
  tables.on("saved", (change) =>
    work.start("Refreshing panels", () => panels.refresh(change)),
  );
  publisher.on("background", (what, job) => work.start(what, job));
  publisher.on("tablePosted", (outgoing) =>
    work.start("Sending a panel again", () => panels.sendAgain(outgoing)),
  );
  publisher.on("awaited", ({ table }, seats) => {
    if (seats.length === 0) return;
    const userIds = seats.map((seat) => playerIn(table, seat).userId);
    work.start("Looking for a player", () =>
      unseatDeparted(client.rest, tables.change.bind(tables), table, userIds),
    );
  });

  return {
    async registerCommands(): Promise<void> {
      const { commands } = features;
      const registered = await register(
        client.rest,
        required(client.application, "application").id,
        definitionsOf(features),
        services.logger,
      );
      for (const { id, name } of registered) {
        for (const { path } of commands)
          if (path.split(" ")[0] === name) commandIds.set(path, id);
      }
    },
    stopListening: () => void client.off("interactionCreate", onInteraction),
  };
}
