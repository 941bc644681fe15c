import type { Database } from "./database.ts";

export class PreferenceStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async profile(userId: string): Promise<string | null> {
    const row = await this.prisma.profile.findUnique({ where: { userId } });
    return row?.data ?? null;
  }

  async saveProfile(userId: string, data: string): Promise<void> {
    await this.prisma.profile.upsert({
      where: { userId },
      create: { userId, data },
      update: { data },
    });
  }

  async server(guildId: string): Promise<string | null> {
    const row = await this.prisma.server.findUnique({ where: { guildId } });
    return row?.data ?? null;
  }

  async saveServer(guildId: string, data: string): Promise<void> {
    await this.prisma.server.upsert({
      where: { guildId },
      create: { guildId, data },
      update: { data },
    });
  }
}
