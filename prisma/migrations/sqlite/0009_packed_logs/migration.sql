-- DropIndex
DROP INDEX "Rating_guildId_game_season_points_idx";

-- AlterTable
ALTER TABLE "Table" ADD COLUMN "packedAt" DATETIME;

-- DropTable
PRAGMA foreign_keys=off;
DROP TABLE "Frame";
PRAGMA foreign_keys=on;

-- CreateIndex
CREATE INDEX "Table_packedAt_endedAt_liveChannelId_idx" ON "Table"("packedAt", "endedAt", "liveChannelId");

-- CreateIndex
CREATE INDEX "Rating_guildId_game_season_points_rivals_idx" ON "Rating"("guildId", "game", "season", "points", "rivals");
