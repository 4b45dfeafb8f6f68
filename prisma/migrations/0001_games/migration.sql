CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "settings" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "stage" TEXT NOT NULL,
    "public" BOOLEAN NOT NULL,
    "owner" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "playerHash" TEXT,
    "greeting" TEXT NOT NULL,
    "changedAt" DATETIME NOT NULL,
    "checkAt" DATETIME,
    "listedUntil" DATETIME NOT NULL,
    "matchKey" TEXT
);

CREATE INDEX "Game_public_stage_createdAt_idx" ON "Game"("public", "stage", "createdAt");
CREATE INDEX "Game_stage_changedAt_idx" ON "Game"("stage", "changedAt");
CREATE INDEX "Game_checkAt_idx" ON "Game"("checkAt");
CREATE INDEX "Game_playerHash_idx" ON "Game"("playerHash");
CREATE UNIQUE INDEX "Game_matchKey_key" ON "Game"("matchKey");

CREATE TABLE "LogEntry" (
    "gameId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "by" TEXT NOT NULL,
    "commandId" TEXT,
    "answer" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "events" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "seq"),
    CONSTRAINT "LogEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Without row ids, which would record the order in which the counts arrived.
CREATE TABLE "Tally" (
    "statistic" TEXT NOT NULL,
    "ruleset" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("statistic", "ruleset", "item")
) WITHOUT ROWID;
