CREATE TABLE "Review" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "findings" TEXT NOT NULL,
    CONSTRAINT "Review_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
