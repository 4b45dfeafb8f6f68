CREATE TABLE "Hunt" (
    "id" TEXT NOT NULL,
    "makerId" TEXT,
    "version" INTEGER NOT NULL,
    "settings" TEXT NOT NULL,
    "events" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "par" INTEGER,
    "createdAt" DATETIME NOT NULL,
    "seenAt" DATETIME NOT NULL,

    PRIMARY KEY ("id"),
    CONSTRAINT "Hunt_makerId_fkey" FOREIGN KEY ("makerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Hunt_makerId_createdAt_idx" ON "Hunt"("makerId", "createdAt");

CREATE TABLE "Hunter" (
    "huntId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "isDaily" BOOLEAN NOT NULL,
    "gameId" TEXT NOT NULL,
    "endedAt" DATETIME,
    "score" INTEGER,
    "answerId" TEXT,

    PRIMARY KEY ("huntId", "playerId"),
    CONSTRAINT "Hunter_huntId_fkey" FOREIGN KEY ("huntId") REFERENCES "Hunt" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Hunter_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Hunter_playerId_isDaily_huntId_idx" ON "Hunter"("playerId", "isDaily", "huntId");
