import type { Database } from "./database.ts";

export class PreferenceStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async profile(userId: string): Promise<string | null> {
    return (
      (await this.prisma.profile.findUnique({ where: { userId } }))?.data ??
      null
    );
  }

  async saveProfile(userId: string, data: string): Promise<void> {
    await this.prisma.profile.upsert({
      where: { userId },
      create: { userId, data },
      update: { data },
    });
  }

  async server(guildId: string): Promise<string | null> {
    return (
      (await this.prisma.server.findUnique({ where: { guildId } }))?.data ??
      null
    );
  }

  async saveServer(guildId: string, data: string): Promise<void> {
    await this.prisma.server.upsert({
      where: { guildId },
      create: { guildId, data },
      update: { data },
    });
  }
}
