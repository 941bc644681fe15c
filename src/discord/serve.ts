import { Events, type Interaction, Routes } from "discord.js";
import { required } from "../engine/result.ts";
import type { Metrics } from "../metrics.ts";
import { playerIn } from "../tables/seating.ts";
import type { Services } from "../tables/services.ts";
import type { Connection } from "./connect.ts";
import { unseatDeparted } from "./departures.ts";
import { featuresFor } from "./features/index.ts";
import { OpenPanels } from "./panel/open-panels.ts";
import type { Publisher } from "./public/publisher.ts";
import { definitionsOf } from "./registration.ts";
import { Router } from "./router.ts";

export interface Front {
  registerCommands(): Promise<void>;
  stopListening(): void;
}

/** Joins Discord's events to the tables. */
export function serve(
  { client, replies }: Connection,
  services: Services,
  publisher: Publisher,
  metrics: Metrics,
): Front {
  const { host, work } = services;
  const features = featuresFor(services.games);
  const panels = new OpenPanels(services.clock);
  const router = new Router({ features, services, replies, panels, metrics });

  const onInteraction = (interaction: Interaction): void =>
    void work.start("Handling an interaction", () =>
      router.handle(interaction),
    );
  client.on(Events.InteractionCreate, onInteraction);
  host.on("saved", (change) =>
    work.start("Refreshing panels", () => panels.refresh(change)),
  );
  publisher.on("chore", (what, job) => work.start(what, job));
  publisher.on("reminded", ({ table, reminded }) => {
    const userIds = reminded.map((seat) => playerIn(table, seat).userId);
    work.start("Looking for a player", () =>
      unseatDeparted(client.rest, host, table, userIds),
    );
  });

  return {
    async registerCommands(): Promise<void> {
      const body = definitionsOf(features.flatMap(({ commands }) => commands));
      await client.rest.put(
        Routes.applicationCommands(
          required(client.application, "application").id,
        ),
        { body },
      );
    },
    stopListening: () =>
      void client.off(Events.InteractionCreate, onInteraction),
  };
}
