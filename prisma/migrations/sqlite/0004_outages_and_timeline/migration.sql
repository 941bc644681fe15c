-- CreateTable
CREATE TABLE "ServerOutage" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "from" DATETIME NOT NULL,
    "to" DATETIME
);

-- CreateTable
CREATE TABLE "Timeline" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "setBack" REAL NOT NULL,
    "restores" INTEGER NOT NULL,
    "copyId" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "ServerOutage_guildId_idx" ON "ServerOutage"("guildId");
