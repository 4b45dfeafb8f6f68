CREATE FUNCTION "refuse_gap"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT 1 FROM "LogEntry" WHERE "gameId" = NEW."gameId" AND "seq" = NEW."seq" - 1) THEN
        RAISE integrity_constraint_violation USING MESSAGE = 'the entry would leave a gap in the log';
    END IF;
    RETURN NEW;
END
$$;

-- Only new rows are checked, so a database that has a gap already still migrates.
CREATE TRIGGER "LogEntry_no_gap" BEFORE INSERT ON "LogEntry"
FOR EACH ROW WHEN (NEW."seq" <> 1) EXECUTE FUNCTION "refuse_gap"();
