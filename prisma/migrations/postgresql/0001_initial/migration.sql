-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "live" BOOLEAN NOT NULL,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("tableId","userId")
);

-- CreateTable
CREATE TABLE "Tenure" (
    "tableId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "after" INTEGER NOT NULL,
    "through" INTEGER,
    "userId" TEXT,
    "name" TEXT,

    CONSTRAINT "Tenure_pkey" PRIMARY KEY ("tableId","seat","after")
);

-- CreateTable
CREATE TABLE "Entry" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("tableId","number")
);

-- CreateTable
CREATE TABLE "Deadline" (
    "tableId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Deadline_pkey" PRIMARY KEY ("tableId")
);

-- CreateTable
CREATE TABLE "Post" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "leasedUntil" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("tableId","number")
);

-- CreateTable
CREATE TABLE "Draft" (
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "usedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Profile" (
    "userId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Profile_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Server" (
    "guildId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Server_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" SERIAL NOT NULL,
    "shardId" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "from" TIMESTAMP(3) NOT NULL,
    "to" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Result" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("tableId","userId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "points" INTEGER NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId","guildId","game")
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

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tenure" ADD CONSTRAINT "Tenure_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Deadline" ADD CONSTRAINT "Deadline_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;
