CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "code" TEXT,
    "public" BOOLEAN NOT NULL,
    "stage" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "changedAt" DATETIME NOT NULL,
    "checkAt" DATETIME,

    PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Tournament_code_key" ON "Tournament"("code");
CREATE INDEX "Tournament_public_stage_changedAt_idx" ON "Tournament"("public", "stage", "changedAt");
CREATE INDEX "Tournament_checkAt_idx" ON "Tournament"("checkAt");

CREATE TABLE "TournamentEntry" (
    "tournamentId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "events" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("tournamentId", "seq"),
    CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "TournamentMember" (
    "playerId" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "isActive" BOOLEAN NOT NULL,
    "rank" INTEGER,

    PRIMARY KEY ("playerId", "tournamentId"),
    CONSTRAINT "TournamentMember_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "TournamentMember_tournamentId_idx" ON "TournamentMember"("tournamentId");
