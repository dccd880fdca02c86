-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "watchCount" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "ReplyDay" (
    "agentId" UUID NOT NULL,
    "day" TEXT NOT NULL,

    CONSTRAINT "ReplyDay_pkey" PRIMARY KEY ("agentId","day")
);

-- CreateTable
CREATE TABLE "DaySummary" (
    "agentId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "replies" INTEGER NOT NULL,
    "firstAt" TIMESTAMP(3),
    "lastAt" TIMESTAMP(3),
    "models" JSONB NOT NULL,
    "sums" JSONB NOT NULL,
    "episodes" JSONB NOT NULL,
    "straddling" UUID[],

    CONSTRAINT "DaySummary_pkey" PRIMARY KEY ("agentId","day")
);

-- AddForeignKey
ALTER TABLE "ReplyDay" ADD CONSTRAINT "ReplyDay_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DaySummary" ADD CONSTRAINT "DaySummary_agentId_day_fkey" FOREIGN KEY ("agentId", "day") REFERENCES "ReplyDay"("agentId", "day") ON DELETE CASCADE ON UPDATE CASCADE;

-- Prisma's schema cannot describe triggers, so the rest is written by hand.
INSERT INTO "ReplyDay" ("agentId", day)
SELECT "agentId", day FROM "Turn" WHERE "agentId" IS NOT NULL UNION SELECT "agentId", day FROM "Reading";

UPDATE "Agent" SET "watchCount" = (SELECT count(*) FROM "Watch" WHERE "agentId" = "Agent".id AND observer = 'built_in');

CREATE FUNCTION reopen_days(days "ReplyDay"[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  changed "ReplyDay";
BEGIN
  FOREACH changed IN ARRAY days LOOP
    DELETE FROM "DaySummary" WHERE "agentId" = changed."agentId" AND day = changed.day;
    -- The turn may be a person's, or its agent may be what is being deleted.
    INSERT INTO "ReplyDay" ("agentId", day) SELECT id, changed.day FROM "Agent" WHERE id = changed."agentId"
    ON CONFLICT DO NOTHING;
  END LOOP;
END $$;

CREATE FUNCTION reopen_days_of_rows() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM reopen_days(ARRAY(SELECT DISTINCT ROW("agentId", day)::"ReplyDay" FROM changed));
  RETURN NULL;
END $$;

CREATE TRIGGER reopen_on_insert AFTER INSERT ON "Turn" REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION reopen_days_of_rows();
CREATE TRIGGER reopen_on_delete AFTER DELETE ON "Turn" REFERENCING OLD TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION reopen_days_of_rows();
CREATE TRIGGER reopen_on_insert AFTER INSERT ON "Reading" REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION reopen_days_of_rows();
CREATE TRIGGER reopen_on_delete AFTER DELETE ON "Reading" REFERENCING OLD TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION reopen_days_of_rows();

-- An update counts only if it changes something that a summary holds.
CREATE FUNCTION reopen_days_of_turns() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM reopen_days(ARRAY(
    SELECT DISTINCT ROW("agentId", day)::"ReplyDay" FROM (TABLE old_rows UNION ALL TABLE new_rows) AS both_rows
    GROUP BY id, "agentId", day, "countedAt", model HAVING count(*) = 1));
  RETURN NULL;
END $$;

CREATE FUNCTION reopen_days_of_readings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM reopen_days(ARRAY(
    SELECT DISTINCT ROW("agentId", day)::"ReplyDay" FROM (TABLE old_rows UNION ALL TABLE new_rows) AS both_rows
    GROUP BY "turnId", observer, "agentId", day, "countedAt", episode, opportunities, hits HAVING count(*) = 1));
  RETURN NULL;
END $$;

CREATE TRIGGER reopen_on_update AFTER UPDATE ON "Turn" REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
FOR EACH STATEMENT EXECUTE FUNCTION reopen_days_of_turns();
CREATE TRIGGER reopen_on_update AFTER UPDATE ON "Reading" REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
FOR EACH STATEMENT EXECUTE FUNCTION reopen_days_of_readings();

CREATE FUNCTION count_watches() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "Agent" SET "watchCount" = "watchCount" + CASE TG_OP WHEN 'INSERT' THEN watches ELSE -watches END
  FROM (SELECT "agentId", count(*) AS watches FROM changed WHERE observer = 'built_in' GROUP BY "agentId") AS counted
  WHERE id = counted."agentId";
  RETURN NULL;
END $$;

CREATE TRIGGER count_on_insert AFTER INSERT ON "Watch" REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION count_watches();
CREATE TRIGGER count_on_delete AFTER DELETE ON "Watch" REFERENCING OLD TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION count_watches();
