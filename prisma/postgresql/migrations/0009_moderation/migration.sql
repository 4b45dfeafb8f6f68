ALTER TABLE "Player" ADD COLUMN "bannedUntil" TIMESTAMP(3);
ALTER TABLE "Player" ADD COLUMN "mutedUntil" TIMESTAMP(3);
ALTER TABLE "Player" ADD COLUMN "addressHash" TEXT;
ALTER TABLE "Player" ADD COLUMN "addressAt" TIMESTAMP(3);
ALTER TABLE "Rating" ADD COLUMN "voided" INTEGER NOT NULL DEFAULT 0;

CREATE INDEX "Player_createdAt_idx" ON "Player"("createdAt");
CREATE INDEX "Player_addressAt_idx" ON "Player"("addressAt");
CREATE INDEX "Game_createdAt_idx" ON "Game"("createdAt");

CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "gameId" TEXT,
    "playerId" TEXT,
    "tournamentId" TEXT,
    "line" TIMESTAMP(3),
    "reason" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    PRIMARY KEY ("id")
);

CREATE INDEX "Report_at_idx" ON "Report"("at");

CREATE TABLE "Act" (
    "id" TEXT NOT NULL,
    "act" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "until" TIMESTAMP(3),

    PRIMARY KEY ("id")
);

CREATE INDEX "Act_at_idx" ON "Act"("at");

CREATE TABLE "AddressBan" (
    "hash" TEXT NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    PRIMARY KEY ("hash")
);
