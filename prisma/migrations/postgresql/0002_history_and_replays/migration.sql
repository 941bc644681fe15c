-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "endedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Frame" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "madeAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Frame_pkey" PRIMARY KEY ("tableId","number")
);

-- CreateIndex
CREATE INDEX "Frame_madeAt_idx" ON "Frame"("madeAt");

-- CreateIndex
CREATE INDEX "Table_guildId_endedAt_idx" ON "Table"("guildId", "endedAt");

-- AddForeignKey
ALTER TABLE "Frame" ADD CONSTRAINT "Frame_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A game that was ended early has no result to date it, so it takes the date of its lobby.
UPDATE "Table"
SET "endedAt" = COALESCE((SELECT MAX("endedAt") FROM "Result" WHERE "tableId" = "Table"."id"), "createdAt")
WHERE "liveChannelId" IS NULL
  AND EXISTS (SELECT 1 FROM "Entry" WHERE "tableId" = "Table"."id" AND "data" LIKE '%"kind":"start"%');
