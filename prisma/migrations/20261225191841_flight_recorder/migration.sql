-- CreateTable
CREATE TABLE "Run" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "header" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "head" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "lastEventAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunEvent" (
    "runId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "eventId" TEXT NOT NULL,
    "turn" INTEGER,
    "type" TEXT NOT NULL,
    "producer" TEXT NOT NULL,
    "parents" TEXT[],
    "at" TIMESTAMP(3),
    "receivedAt" TIMESTAMP(3) NOT NULL,
    "payloadCommitment" TEXT NOT NULL,
    "frameCommitment" TEXT,
    "hash" TEXT NOT NULL,

    CONSTRAINT "RunEvent_pkey" PRIMARY KEY ("runId","sequence")
);

-- CreateTable
CREATE TABLE "RunPayload" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "salt" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "RunPayload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunFrame" (
    "runId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "salt" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "RunFrame_pkey" PRIMARY KEY ("runId","sequence")
);

-- CreateTable
CREATE TABLE "RunTurn" (
    "runId" UUID NOT NULL,
    "turn" INTEGER NOT NULL,
    "firstSequence" INTEGER NOT NULL,
    "lastSequence" INTEGER NOT NULL,
    "live" BOOLEAN NOT NULL,
    "verified" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "action" TEXT,
    "changed" BOOLEAN NOT NULL,
    "record" JSONB NOT NULL,
    "steps" JSONB NOT NULL,

    CONSTRAINT "RunTurn_pkey" PRIMARY KEY ("runId","turn")
);

-- CreateTable
CREATE TABLE "SnapshotRecord" (
    "agentId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "supersedes" TEXT,
    "takenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SnapshotRecord_pkey" PRIMARY KEY ("agentId","number")
);

-- CreateTable
CREATE TABLE "Declaration" (
    "agentId" UUID NOT NULL,
    "content" JSONB NOT NULL,
    "declaredAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Declaration_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "Mirror" (
    "workspaceId" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "authorization" TEXT,
    "lastSentAt" TIMESTAMP(3),
    "problem" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Mirror_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateTable
CREATE TABLE "MirrorOutbox" (
    "runId" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "sentThrough" INTEGER NOT NULL,

    CONSTRAINT "MirrorOutbox_pkey" PRIMARY KEY ("runId")
);

-- CreateIndex
CREATE INDEX "Run_agentId_lastEventAt_id_idx" ON "Run"("agentId", "lastEventAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Run_agentId_name_key" ON "Run"("agentId", "name");

-- CreateIndex
CREATE INDEX "RunEvent_runId_type_sequence_idx" ON "RunEvent"("runId", "type", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "RunEvent_runId_eventId_key" ON "RunEvent"("runId", "eventId");

-- CreateIndex
CREATE UNIQUE INDEX "RunPayload_runId_sequence_key" ON "RunPayload"("runId", "sequence");

-- CreateIndex
CREATE INDEX "MirrorOutbox_workspaceId_idx" ON "MirrorOutbox"("workspaceId");

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunEvent" ADD CONSTRAINT "RunEvent_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunPayload" ADD CONSTRAINT "RunPayload_runId_sequence_fkey" FOREIGN KEY ("runId", "sequence") REFERENCES "RunEvent"("runId", "sequence") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunFrame" ADD CONSTRAINT "RunFrame_runId_sequence_fkey" FOREIGN KEY ("runId", "sequence") REFERENCES "RunEvent"("runId", "sequence") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunTurn" ADD CONSTRAINT "RunTurn_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SnapshotRecord" ADD CONSTRAINT "SnapshotRecord_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Declaration" ADD CONSTRAINT "Declaration_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mirror" ADD CONSTRAINT "Mirror_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MirrorOutbox" ADD CONSTRAINT "MirrorOutbox_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MirrorOutbox" ADD CONSTRAINT "MirrorOutbox_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Mirror"("workspaceId") ON DELETE CASCADE ON UPDATE CASCADE;

-- Prisma's schema cannot describe triggers, so the rest is written by hand.
CREATE FUNCTION refuse_update_of_record() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A run is append-only: % cannot be updated.', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE ON "RunEvent" FOR EACH ROW EXECUTE FUNCTION refuse_update_of_record();
CREATE TRIGGER append_only BEFORE UPDATE ON "RunPayload" FOR EACH ROW EXECUTE FUNCTION refuse_update_of_record();
CREATE TRIGGER append_only BEFORE UPDATE ON "RunFrame" FOR EACH ROW EXECUTE FUNCTION refuse_update_of_record();

-- When a run is deleted, its row has gone by the time that the cascade reaches its events.
CREATE FUNCTION refuse_deletion_of_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "Run" WHERE id = OLD."runId") THEN
    RAISE EXCEPTION 'A run is append-only: an event goes only with its run.' USING ERRCODE = 'integrity_constraint_violation';
  END IF;
  RETURN OLD;
END $$;

CREATE TRIGGER whole_runs_only BEFORE DELETE ON "RunEvent" FOR EACH ROW EXECUTE FUNCTION refuse_deletion_of_event();

CREATE FUNCTION refuse_rewinding_of_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.header <> OLD.header OR NEW.length < OLD.length OR (NEW.length = OLD.length AND NEW.head <> OLD.head) THEN
    RAISE EXCEPTION 'A run is append-only: its chain can only grow.' USING ERRCODE = 'integrity_constraint_violation';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER grows_only BEFORE UPDATE ON "Run" FOR EACH ROW EXECUTE FUNCTION refuse_rewinding_of_run();
