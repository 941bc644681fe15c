import { startBot } from "../src/app/bot.ts";
import { parseConfig } from "../src/app/config.ts";
import { createLogger } from "../src/app/logger.ts";
import { type FakeDiscord, startFakeDiscord } from "./discord/index.ts";
import { DemoGuild } from "./server/demo-guild.ts";
import { type PageServer, servePage } from "./server/serve.ts";
import { createSqliteDatabase } from "./temporary-database.ts";

export interface Demo extends PageServer {
  readonly discord: FakeDiscord;
}

/** The real bot, the fake Discord, a throwaway database and the page. Port 0 takes any free one. */
export async function startDemo(port: number): Promise<Demo> {
  const started: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const undo of started.splice(0).reverse()) await undo();
  };
  try {
    const discord = await startFakeDiscord({ readingMs: 0 });
    started.push(() => discord.stop());
    const guild = new DemoGuild(discord);
    const database = await createSqliteDatabase();
    started.push(() => database.remove());
    const config = parseConfig({
      ...discord.env,
      DATABASE_URL: database.url,
      BACKUP_DIR: "off",
      LOG_LEVEL: "warn",
    });
    const bot = await startBot({ config, logger: createLogger(config) });
    started.push(() => bot.stop());
    const page = await servePage(guild, port);
    started.push(() => page.stop());
    return { url: page.url, discord, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
