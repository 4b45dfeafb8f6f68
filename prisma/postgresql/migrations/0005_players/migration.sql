ALTER TABLE "Game" ADD COLUMN "ownerId" TEXT;
ALTER TABLE "Game" ADD COLUMN "playerId" TEXT;

CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "bot" BOOLEAN NOT NULL,
    "hidesGames" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "erasedAt" TIMESTAMP(3),

    PRIMARY KEY ("id")
);

CREATE INDEX "Player_erasedAt_idx" ON "Player"("erasedAt");

CREATE TABLE "Device" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    PRIMARY KEY ("id"),
    CONSTRAINT "Device_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "Device_tokenHash_key" ON "Device"("tokenHash");
CREATE INDEX "Device_playerId_idx" ON "Device"("playerId");

CREATE TABLE "Passkey" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "publicKey" TEXT NOT NULL,
    "counter" DOUBLE PRECISION NOT NULL,
    "label" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    PRIMARY KEY ("id"),
    CONSTRAINT "Passkey_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Passkey_playerId_idx" ON "Passkey"("playerId");

CREATE TABLE "Code" (
    "hash" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "playerId" TEXT,
    "expiresAt" TIMESTAMP(3),

    PRIMARY KEY ("hash"),
    CONSTRAINT "Code_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Code_playerId_idx" ON "Code"("playerId");
CREATE INDEX "Code_expiresAt_idx" ON "Code"("expiresAt");

CREATE TABLE "Block" (
    "playerId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    PRIMARY KEY ("playerId", "blockedId"),
    CONSTRAINT "Block_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Block_blockedId_idx" ON "Block"("blockedId");

CREATE TABLE "Membership" (
    "playerId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "standing" TEXT NOT NULL,

    PRIMARY KEY ("playerId", "gameId"),
    CONSTRAINT "Membership_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Membership_playerId_standing_idx" ON "Membership"("playerId", "standing");
CREATE INDEX "Membership_gameId_idx" ON "Membership"("gameId");

CREATE TABLE "Result" (
    "playerId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "gameId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "opponentId" TEXT,
    "level" TEXT,
    "kind" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "result" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "counts" BOOLEAN NOT NULL,
    "pool" TEXT,
    "awaitsReview" BOOLEAN NOT NULL,
    "accuracy" DOUBLE PRECISION,
    "setup" TEXT,

    PRIMARY KEY ("playerId", "endedAt", "gameId")
);

CREATE INDEX "Result_opponentId_playerId_idx" ON "Result"("opponentId", "playerId");

CREATE TABLE "PendingRating" (
    "endedAt" TIMESTAMP(3) NOT NULL,
    "gameId" TEXT NOT NULL,
    "pool" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "winner" TEXT,

    PRIMARY KEY ("endedAt", "gameId")
);

CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "pool" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,
    "playedAt" TIMESTAMP(3) NOT NULL,
    "board" TEXT,
    "listedUntil" TIMESTAMP(3),

    PRIMARY KEY ("playerId", "pool"),
    CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Rating_board_rating_idx" ON "Rating"("board", "rating");
CREATE INDEX "Rating_listedUntil_idx" ON "Rating"("listedUntil");

CREATE TABLE "RatingChange" (
    "playerId" TEXT NOT NULL,
    "pool" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "gameId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,

    PRIMARY KEY ("playerId", "pool", "number"),
    CONSTRAINT "RatingChange_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "RatingChange_gameId_endedAt_playerId_key" ON "RatingChange"("gameId", "endedAt", "playerId");
