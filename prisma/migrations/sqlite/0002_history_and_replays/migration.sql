-- AlterTable
ALTER TABLE "Table" ADD COLUMN "endedAt" DATETIME;

-- CreateTable
CREATE TABLE "Frame" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "madeAt" DATETIME NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "Frame_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Frame_madeAt_idx" ON "Frame"("madeAt");

-- CreateIndex
CREATE INDEX "Table_guildId_endedAt_idx" ON "Table"("guildId", "endedAt");

-- A game that was ended early has no result to date it, so it takes the date of its lobby.
UPDATE "Table"
SET "endedAt" = COALESCE((SELECT MAX("endedAt") FROM "Result" WHERE "tableId" = "Table"."id"), "createdAt")
WHERE "liveChannelId" IS NULL
  AND EXISTS (SELECT 1 FROM "Entry" WHERE "tableId" = "Table"."id" AND "data" LIKE '%"kind":"start"%');
