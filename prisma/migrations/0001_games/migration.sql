CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "settings" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "stage" TEXT NOT NULL,
    "public" BOOLEAN NOT NULL,
    "owner" TEXT NOT NULL,
    "greeting" TEXT NOT NULL
);

CREATE INDEX "Game_public_stage_createdAt_idx" ON "Game"("public", "stage", "createdAt");

CREATE TABLE "LogEntry" (
    "gameId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "seat" TEXT NOT NULL,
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
