-- CreateTable
CREATE TABLE "Box" (
    "guildId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "listedAs" TEXT,
    "isDefault" BOOLEAN NOT NULL DEFAULT false,
    "used" BOOLEAN NOT NULL DEFAULT false,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "Box_guildId_listedAs_key" ON "Box"("guildId", "listedAs");
