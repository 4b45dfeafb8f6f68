CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "settings" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "stage" TEXT NOT NULL,
    "public" BOOLEAN NOT NULL,
    "owner" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "playerHash" TEXT,
    "greeting" TEXT NOT NULL,
    "changedAt" TIMESTAMP(3) NOT NULL,
    "checkAt" TIMESTAMP(3),
    "listedUntil" TIMESTAMP(3) NOT NULL,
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
    "at" TIMESTAMP(3) NOT NULL,

    PRIMARY KEY ("gameId", "seq"),
    CONSTRAINT "LogEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Tally" (
    "statistic" TEXT NOT NULL,
    "ruleset" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("statistic", "ruleset", "item")
);

CREATE TABLE "Review" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "findings" TEXT NOT NULL,
    CONSTRAINT "Review_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Socket.IO's adapter passes messages of over 8,000 bytes through this table.
CREATE UNLOGGED TABLE "socket_io_attachments" (
    "id" BIGSERIAL PRIMARY KEY,
    "created_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
    "payload" BYTEA
);
