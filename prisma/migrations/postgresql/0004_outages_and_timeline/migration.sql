-- CreateTable
CREATE TABLE "ServerOutage" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "from" TIMESTAMP(3) NOT NULL,
    "to" TIMESTAMP(3),

    CONSTRAINT "ServerOutage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Timeline" (
    "id" INTEGER NOT NULL,
    "setBack" DOUBLE PRECISION NOT NULL,
    "restores" INTEGER NOT NULL,
    "copyId" TEXT NOT NULL,

    CONSTRAINT "Timeline_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ServerOutage_guildId_idx" ON "ServerOutage"("guildId");
