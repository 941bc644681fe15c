-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Seat" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "live" BOOLEAN NOT NULL,

    PRIMARY KEY ("tableId", "userId"),
    CONSTRAINT "Seat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Tenure" (
    "tableId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "after" INTEGER NOT NULL,
    "through" INTEGER,
    "userId" TEXT,
    "name" TEXT,

    PRIMARY KEY ("tableId", "seat", "after"),
    CONSTRAINT "Tenure_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entry" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "Entry_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Deadline" (
    "tableId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    CONSTRAINT "Deadline_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Post" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "leasedUntil" DATETIME NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "Post_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL,
    "usedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Profile" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Server" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "shardId" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "from" DATETIME NOT NULL,
    "to" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Result" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "userId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "mu" REAL NOT NULL,
    "sigma" REAL NOT NULL,
    "points" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "guildId", "game")
);

-- CreateIndex
CREATE UNIQUE INDEX "Table_liveChannelId_key" ON "Table"("liveChannelId");

-- CreateIndex
CREATE INDEX "Table_channelId_createdAt_idx" ON "Table"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Table_guildId_liveChannelId_idx" ON "Table"("guildId", "liveChannelId");

-- CreateIndex
CREATE INDEX "Seat_userId_live_idx" ON "Seat"("userId", "live");

-- CreateIndex
CREATE INDEX "Deadline_dueAt_idx" ON "Deadline"("dueAt");

-- CreateIndex
CREATE INDEX "Post_leasedUntil_idx" ON "Post"("leasedUntil");

-- CreateIndex
CREATE INDEX "Draft_usedAt_idx" ON "Draft"("usedAt");

-- CreateIndex
CREATE INDEX "Uptime_to_idx" ON "Uptime"("to");

-- CreateIndex
CREATE INDEX "Result_userId_guildId_endedAt_idx" ON "Result"("userId", "guildId", "endedAt");

-- CreateIndex
CREATE INDEX "Rating_guildId_game_points_idx" ON "Rating"("guildId", "game", "points");
