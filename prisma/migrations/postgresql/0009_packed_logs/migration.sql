-- DropForeignKey
ALTER TABLE "Frame" DROP CONSTRAINT "Frame_tableId_fkey";

-- DropIndex
DROP INDEX "Rating_guildId_game_season_points_idx";

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "packedAt" TIMESTAMP(3);

-- DropTable
DROP TABLE "Frame";

-- CreateIndex
CREATE INDEX "Table_packedAt_endedAt_liveChannelId_idx" ON "Table"("packedAt", "endedAt", "liveChannelId");

-- CreateIndex
CREATE INDEX "Rating_guildId_game_season_points_rivals_idx" ON "Rating"("guildId", "game", "season", "points", "rivals");
