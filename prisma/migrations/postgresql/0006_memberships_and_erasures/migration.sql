-- CreateTable
CREATE TABLE "Membership" (
    "guildId" TEXT NOT NULL,
    "applicationId" TEXT NOT NULL,
    "goneFor" DOUBLE PRECISION,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("id")
);
