-- The type is made anew. A value from ADD VALUE cannot be used in the transaction that adds it, and a restore is one transaction.
ALTER TYPE "Way" RENAME TO "OldWay";
CREATE TYPE "Way" AS ENUM ('proxy', 'otlp', 'mcp', 'client', 'api', 'recorder');
ALTER TABLE "Traffic" ALTER COLUMN "way" TYPE "Way" USING "way"::text::"Way";
DROP TYPE "OldWay";
