-- CreateTable
CREATE TABLE "Ping" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tableId" TEXT NOT NULL,
    "byId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "secret" BOOLEAN NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "Ping_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Ping_byId_at_idx" ON "Ping"("byId", "at");

-- CreateIndex
CREATE INDEX "Ping_tableId_toId_idx" ON "Ping"("tableId", "toId");

-- Every open table is looked at once, so that one with no deadline starts to count its idle days.
INSERT INTO "Deadline" ("tableId", "guildId", "dueAt")
SELECT "id", "guildId", "createdAt" FROM "Table"
WHERE "liveChannelId" IS NOT NULL AND "id" NOT IN (SELECT "tableId" FROM "Deadline");
