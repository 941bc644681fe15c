-- AlterTable
ALTER TABLE "Table" ADD COLUMN "stage" INTEGER;

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "dueAt" DATETIME,
    "leasedUntil" DATETIME NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_liveChannelId_key" ON "Tournament"("liveChannelId");

-- CreateIndex
CREATE INDEX "Tournament_channelId_createdAt_idx" ON "Tournament"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Tournament_dueAt_idx" ON "Tournament"("dueAt");

-- CreateIndex
CREATE INDEX "Table_guildId_stage_createdAt_id_idx" ON "Table"("guildId", "stage", "createdAt" DESC, "id" DESC);

-- CreateIndex
CREATE INDEX "Result_guildId_game_endedAt_idx" ON "Result"("guildId", "game", "endedAt");

-- The open tables are listed at once. One that is short of players says so when it is next saved.
UPDATE "Table" SET "stage" = CASE WHEN "data" LIKE '%"status":"lobby"%' THEN 0 ELSE 1 END
WHERE "liveChannelId" IS NOT NULL;
