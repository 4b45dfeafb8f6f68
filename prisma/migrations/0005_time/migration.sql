DROP INDEX "Game_public_stage_createdAt_idx";
CREATE INDEX "Game_public_stage_listedUntil_idx" ON "Game"("public", "stage", "listedUntil");

CREATE TABLE "Uptime" (
    "number" INTEGER NOT NULL,
    "downSince" DATETIME NOT NULL,
    "since" DATETIME NOT NULL,
    "grace" INTEGER NOT NULL,
    "until" DATETIME NOT NULL,
    "beats" INTEGER NOT NULL,

    PRIMARY KEY ("number")
) WITHOUT ROWID;

CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    PRIMARY KEY ("name")
);

CREATE TABLE "Subscription" (
    "deviceId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "pausedUntil" DATETIME NOT NULL,

    PRIMARY KEY ("deviceId"),
    CONSTRAINT "Subscription_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Device" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "Subscription_endpoint_key" ON "Subscription"("endpoint");
CREATE INDEX "Subscription_playerId_idx" ON "Subscription"("playerId");

CREATE TABLE "Notification" (
    "deviceId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "occasion" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "tries" INTEGER NOT NULL,

    PRIMARY KEY ("deviceId", "gameId")
);

CREATE INDEX "Notification_dueAt_idx" ON "Notification"("dueAt");
