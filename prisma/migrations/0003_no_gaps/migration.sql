-- Only new rows are checked, so a database that has a gap already still migrates.
CREATE TRIGGER "LogEntry_no_gap" BEFORE INSERT ON "LogEntry"
WHEN NEW."seq" <> 1 AND NOT EXISTS (SELECT 1 FROM "LogEntry" WHERE "gameId" = NEW."gameId" AND "seq" = NEW."seq" - 1)
BEGIN
    SELECT RAISE(ABORT, 'the entry would leave a gap in the log');
END;
