-- CreateTable
CREATE TABLE "Ping" (
    "id" SERIAL NOT NULL,
    "tableId" TEXT NOT NULL,
    "byId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "secret" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Ping_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Ping_byId_at_idx" ON "Ping"("byId", "at");

-- CreateIndex
CREATE INDEX "Ping_tableId_toId_idx" ON "Ping"("tableId", "toId");

-- AddForeignKey
ALTER TABLE "Ping" ADD CONSTRAINT "Ping_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Every open table is looked at once, so that one with no deadline starts to count its idle days.
INSERT INTO "Deadline" ("tableId", "guildId", "dueAt")
SELECT "id", "guildId", "createdAt" FROM "Table"
WHERE "liveChannelId" IS NOT NULL AND "id" NOT IN (SELECT "tableId" FROM "Deadline");
