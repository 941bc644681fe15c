// What an idle bot needs, as it joins more servers.
import { setTimeout as sleep } from "node:timers/promises";
import type { Build } from "../../../test/harness/bot-process.ts";
import type { Figure } from "../figures.ts";
import type { Venue } from "./venue.ts";

const SERVERS = 2500;
const CHANNELS_A_SERVER = 20;

export async function measureIdleMemory(
  build: Build,
  venue: Venue,
): Promise<Figure[]> {
  const figures = [];
  let servers = 0;
  for (const wanted of [1, SERVERS]) {
    for (; servers < wanted; servers++) {
      const guild = venue.discord.addGuild();
      for (let channels = 0; channels < CHANNELS_A_SERVER; channels++)
        guild.addChannel();
    }
    await venue.start(build.launch);
    await sleep(15_000);
    const bytes = (await venue.gauges())("process_resident_memory_bytes");
    await venue.stop();
    figures.push({
      measure: `Idle memory on ${wanted} servers, MB`,
      value: bytes / 1e6,
    });
  }
  return figures;
}
