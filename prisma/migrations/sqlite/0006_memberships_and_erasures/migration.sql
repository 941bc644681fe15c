-- CreateTable
CREATE TABLE "Membership" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "applicationId" TEXT NOT NULL,
    "goneFor" REAL
);

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL PRIMARY KEY
);
