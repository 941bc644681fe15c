-- DropIndex
DROP INDEX "Result_userId_guildId_endedAt_idx";

-- DropIndex
DROP INDEX "Result_guildId_game_endedAt_idx";

-- DropIndex
DROP INDEX "Rating_guildId_game_points_idx";

-- AlterTable
ALTER TABLE "Result" ADD COLUMN     "number" INTEGER,
ADD COLUMN     "season" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "voided" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Rating" DROP CONSTRAINT "Rating_pkey",
DROP COLUMN "mu",
DROP COLUMN "sigma",
ADD COLUMN     "rivals" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "season" INTEGER NOT NULL DEFAULT 0,
ADD CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId", "guildId", "game", "season");

-- CreateTable
CREATE TABLE "Duel" (
    "id" SERIAL NOT NULL,
    "tableId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "rivalId" TEXT,
    "points" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Duel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Leaderboard" (
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "rateFrom" INTEGER,

    CONSTRAINT "Leaderboard_pkey" PRIMARY KEY ("guildId","game","season")
);

-- CreateTable
CREATE TABLE "ModeratorAct" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "byId" TEXT,
    "userId" TEXT,
    "detail" TEXT,
    "until" TIMESTAMP(3),

    CONSTRAINT "ModeratorAct_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Duel_userId_guildId_game_season_number_idx" ON "Duel"("userId", "guildId", "game", "season", "number");

-- CreateIndex
CREATE INDEX "Duel_rivalId_idx" ON "Duel"("rivalId");

-- CreateIndex
CREATE INDEX "Duel_tableId_idx" ON "Duel"("tableId");

-- CreateIndex
CREATE INDEX "Leaderboard_rateFrom_idx" ON "Leaderboard"("rateFrom");

-- CreateIndex
CREATE INDEX "ModeratorAct_guildId_kind_idx" ON "ModeratorAct"("guildId", "kind");

-- CreateIndex
CREATE INDEX "ModeratorAct_userId_idx" ON "ModeratorAct"("userId");

-- CreateIndex
CREATE INDEX "ModeratorAct_byId_idx" ON "ModeratorAct"("byId");

-- CreateIndex
CREATE INDEX "Result_userId_guildId_game_season_number_idx" ON "Result"("userId", "guildId", "game", "season", "number");

-- CreateIndex
CREATE INDEX "Result_guildId_game_season_endedAt_idx" ON "Result"("guildId", "game", "season", "endedAt");

-- CreateIndex
CREATE INDEX "Result_guildId_game_season_number_idx" ON "Result"("guildId", "game", "season", "number");

-- CreateIndex
CREATE INDEX "Rating_guildId_game_season_points_idx" ON "Rating"("guildId", "game", "season", "points");

-- CreateIndex
CREATE INDEX "Tournament_guildId_liveChannelId_idx" ON "Tournament"("guildId", "liveChannelId");

-- The ratings by the earlier formula are kept as a closed season, with everybody on its leaderboard.
INSERT INTO "ModeratorAct" ("guildId", "kind", "at", "detail")
SELECT "guildId", 'season', MAX("endedAt"), 'Before 0.2.0' FROM "Result"
WHERE "guildId" IN (SELECT "guildId" FROM "Rating") GROUP BY "guildId";
UPDATE "Rating" SET "rivals" = 3;

-- The same games begin the current season. They are numbered, and left waiting to be rated again.
INSERT INTO "Rating" ("userId", "guildId", "game", "season", "name", "games", "points")
SELECT "userId", "guildId", "game", 1, "name", 0, 1000 FROM "Rating";
UPDATE "Result" SET "season" = 1 WHERE "guildId" IN (SELECT "guildId" FROM "Rating");
UPDATE "Result" SET "number" = "ordered"."place"
FROM (
  SELECT "tableId", "userId",
    DENSE_RANK() OVER (PARTITION BY "guildId", "game" ORDER BY "endedAt", "tableId") AS "place"
  FROM "Result" WHERE "data" NOT LIKE '%"rank":null%'
) AS "ordered"
WHERE "Result"."tableId" = "ordered"."tableId" AND "Result"."userId" = "ordered"."userId";
INSERT INTO "Leaderboard" ("guildId", "game", "season", "games", "rateFrom")
SELECT "guildId", "game", "season", MAX("number"), 1 FROM "Result"
WHERE "number" IS NOT NULL GROUP BY "guildId", "game", "season";
