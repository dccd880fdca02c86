-- CreateEnum
CREATE TYPE "Dialect" AS ENUM ('openai', 'anthropic');

-- CreateEnum
CREATE TYPE "Way" AS ENUM ('proxy', 'otlp', 'mcp', 'client', 'api');

-- CreateEnum
CREATE TYPE "EntryState" AS ENUM ('exploring', 'established', 'fading', 'lapsed', 'removed');

-- CreateEnum
CREATE TYPE "VerdictKind" AS ENUM ('started', 'supported', 'established', 'restored', 'declined', 'unseen', 'faded', 'lapsed', 'removed');

-- CreateEnum
CREATE TYPE "RoundOutcome" AS ENUM ('skipped', 'asking', 'answered', 'failed');

-- CreateEnum
CREATE TYPE "ProposalKind" AS ENUM ('merge', 'reword', 'vivid');

-- CreateEnum
CREATE TYPE "ProposalStatus" AS ENUM ('accepted', 'refused', 'undone');

-- CreateEnum
CREATE TYPE "HoldOutEnding" AS ENUM ('stopped', 'unbelieved', 'unused');

-- CreateEnum
CREATE TYPE "Origin" AS ENUM ('live', 'import', 'watch');

-- CreateEnum
CREATE TYPE "SpeakerKind" AS ENUM ('person', 'agent', 'system');

-- CreateEnum
CREATE TYPE "PartKind" AS ENUM ('text', 'reasoning', 'core', 'tool_call', 'tool_result', 'context');

-- CreateEnum
CREATE TYPE "ImportStatus" AS ENUM ('uploading', 'queued', 'reading', 'observing', 'consolidating', 'done', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "Observer" AS ENUM ('built_in', 'model');

-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('noted', 'null', 'quiet', 'failed');

-- CreateEnum
CREATE TYPE "Stance" AS ENUM ('present', 'absent', 'contradicted');

-- CreateEnum
CREATE TYPE "SpanRole" AS ENUM ('self', 'context');

-- CreateEnum
CREATE TYPE "Place" AS ENUM ('reply', 'opening', 'ending', 'reasoning', 'tool_calls');

-- CreateTable
CREATE TABLE "Upstream" (
    "workspaceId" UUID NOT NULL,
    "dialect" "Dialect" NOT NULL,
    "url" TEXT NOT NULL,

    CONSTRAINT "Upstream_pkey" PRIMARY KEY ("workspaceId","dialect")
);

-- CreateTable
CREATE TABLE "Briefing" (
    "agentId" UUID NOT NULL,

    CONSTRAINT "Briefing_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "Thread" (
    "workspaceId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "continued" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Thread_pkey" PRIMARY KEY ("workspaceId","hash","externalId")
);

-- CreateTable
CREATE TABLE "Traffic" (
    "workspaceId" UUID NOT NULL,
    "way" "Way" NOT NULL,
    "outcome" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "lastAt" TIMESTAMP(3) NOT NULL,
    "lastAgentId" UUID,

    CONSTRAINT "Traffic_pkey" PRIMARY KEY ("workspaceId","way","outcome")
);

-- CreateTable
CREATE TABLE "Pass" (
    "agentId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "ranAt" TIMESTAMP(3) NOT NULL,
    "replies" INTEGER NOT NULL,

    CONSTRAINT "Pass_pkey" PRIMARY KEY ("agentId","day")
);

-- CreateTable
CREATE TABLE "Verdict" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "pattern" TEXT NOT NULL,
    "kind" "VerdictKind" NOT NULL,
    "reason" TEXT NOT NULL,
    "hits" INTEGER NOT NULL,
    "opportunities" INTEGER NOT NULL,
    "windowHits" INTEGER NOT NULL,
    "windowOpportunities" INTEGER NOT NULL,
    "entryId" UUID,
    "state" "EntryState",
    "supportingDays" INTEGER NOT NULL,
    "supportingDaysInState" INTEGER NOT NULL,
    "idle" DOUBLE PRECISION NOT NULL,
    "lastSupportDay" TEXT,
    "supportedHits" INTEGER NOT NULL,
    "supportedOpportunities" INTEGER NOT NULL,

    CONSTRAINT "Verdict_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "state" "EntryState" NOT NULL,
    "firstDay" TEXT NOT NULL,
    "lastSupportDay" TEXT NOT NULL,
    "supportingDays" INTEGER NOT NULL,
    "supportingDaysInState" INTEGER NOT NULL,
    "idle" DOUBLE PRECISION NOT NULL,
    "windowHits" INTEGER NOT NULL,
    "windowOpportunities" INTEGER NOT NULL,
    "supportedHits" INTEGER NOT NULL,
    "supportedOpportunities" INTEGER NOT NULL,
    "history" JSONB NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Edition" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "day" TEXT NOT NULL,
    "publishedAt" TIMESTAMP(3) NOT NULL,
    "text" TEXT NOT NULL,
    "entries" JSONB NOT NULL,

    CONSTRAINT "Edition_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProposalRound" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "askedAt" TIMESTAMP(3) NOT NULL,
    "model" TEXT NOT NULL,
    "patterns" TEXT[],
    "outcome" "RoundOutcome" NOT NULL,
    "cause" TEXT,
    "attempts" JSONB NOT NULL,
    "redacted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ProposalRound_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "roundId" UUID NOT NULL,
    "kind" "ProposalKind" NOT NULL,
    "pattern" TEXT,
    "into" TEXT,
    "statement" TEXT,
    "status" "ProposalStatus" NOT NULL,
    "reason" TEXT NOT NULL,
    "fromDay" TEXT NOT NULL,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HoldOutTest" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "fromDay" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3),
    "untilDay" TEXT,
    "ending" "HoldOutEnding",

    CONSTRAINT "HoldOutTest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HoldOutArm" (
    "testId" UUID NOT NULL,
    "conversation" TEXT NOT NULL,
    "withheld" BOOLEAN NOT NULL,
    "servedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "HoldOutArm_pkey" PRIMARY KEY ("testId","conversation")
);

-- CreateTable
CREATE TABLE "Prediction" (
    "agentId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "pattern" TEXT NOT NULL,
    "rate" DOUBLE PRECISION NOT NULL,
    "minRate" DOUBLE PRECISION NOT NULL,
    "allTimeRate" DOUBLE PRECISION NOT NULL,
    "replayed" BOOLEAN NOT NULL,
    "opensAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3),

    CONSTRAINT "Prediction_pkey" PRIMARY KEY ("agentId","day","pattern")
);

-- CreateTable
CREATE TABLE "Conversation" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "externalId" TEXT,
    "identity" TEXT NOT NULL,
    "lineage" TEXT,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "turnCount" INTEGER NOT NULL,
    "partCount" INTEGER NOT NULL,

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ConversationPrefix" (
    "hash" TEXT NOT NULL,
    "conversationId" UUID NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "ConversationPrefix_pkey" PRIMARY KEY ("hash","conversationId")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "id" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "messageKeys" TEXT[],
    "importId" UUID,
    "firstTurn" INTEGER NOT NULL DEFAULT 0,
    "firstPart" INTEGER NOT NULL DEFAULT 0,
    "partCounts" INTEGER[],
    "undone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Turn" (
    "id" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "speakerKind" "SpeakerKind" NOT NULL,
    "speakerName" TEXT,
    "agentId" UUID,
    "model" TEXT,
    "dated" BOOLEAN NOT NULL,
    "occurredAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "arrivedAt" TIMESTAMP(3) NOT NULL,
    "countedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,
    "origin" "Origin" NOT NULL DEFAULT 'live',
    "struck" BOOLEAN NOT NULL DEFAULT false,
    "struckPatterns" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Part" (
    "id" UUID NOT NULL,
    "turnId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "PartKind" NOT NULL,
    "text" TEXT NOT NULL,
    "name" TEXT,
    "callId" TEXT,
    "isError" BOOLEAN,
    "search" tsvector GENERATED ALWAYS AS (CASE WHEN kind = 'text' THEN to_tsvector('english', left(text, 20000)) END) STORED,

    CONSTRAINT "Part_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Import" (
    "id" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "filename" TEXT NOT NULL,
    "agentName" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "restore" BOOLEAN NOT NULL DEFAULT false,
    "questions" JSONB NOT NULL DEFAULT '[]',
    "answers" JSONB NOT NULL DEFAULT '{}',
    "status" "ImportStatus" NOT NULL,
    "fileCount" INTEGER NOT NULL DEFAULT 0,
    "bytes" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "bytesRead" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "itemsRead" INTEGER NOT NULL DEFAULT 0,
    "detected" JSONB NOT NULL DEFAULT '[]',
    "conversations" INTEGER NOT NULL DEFAULT 0,
    "added" INTEGER NOT NULL DEFAULT 0,
    "deleted" INTEGER NOT NULL DEFAULT 0,
    "messages" INTEGER NOT NULL DEFAULT 0,
    "masked" INTEGER NOT NULL DEFAULT 0,
    "toObserve" INTEGER NOT NULL DEFAULT 0,
    "skipped" JSONB NOT NULL DEFAULT '[]',
    "skippedCount" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "agentIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "createdAgentIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "createdAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UploadFile" (
    "id" UUID NOT NULL,
    "importId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "size" DOUBLE PRECISION,

    CONSTRAINT "UploadFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UploadChunk" (
    "fileId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "UploadChunk_pkey" PRIMARY KEY ("fileId","position")
);

-- CreateTable
CREATE TABLE "WatchedFolder" (
    "id" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "remembered" BOOLEAN NOT NULL DEFAULT false,
    "followedAt" TIMESTAMP(3),
    "problem" TEXT,

    CONSTRAINT "WatchedFolder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WatchedFile" (
    "folderId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "offset" DOUBLE PRECISION NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "WatchedFile_pkey" PRIMARY KEY ("folderId","key")
);

-- CreateTable
CREATE TABLE "ModelConnection" (
    "workspaceId" UUID NOT NULL,
    "server" JSONB,
    "key" TEXT,
    "limits" JSONB NOT NULL,

    CONSTRAINT "ModelConnection_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateTable
CREATE TABLE "ModelSpend" (
    "id" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,

    CONSTRAINT "ModelSpend_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Core" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "temperament" TEXT NOT NULL,

    CONSTRAINT "Core_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChatReply" (
    "turnId" UUID NOT NULL,
    "editionId" UUID,
    "patterns" TEXT[],
    "ending" TEXT NOT NULL,
    "failedCores" JSONB NOT NULL,
    "superseded" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ChatReply_pkey" PRIMARY KEY ("turnId")
);

-- CreateTable
CREATE TABLE "Watch" (
    "conversationId" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "observer" "Observer" NOT NULL,
    "importId" UUID,
    "dueAt" TIMESTAMP(3),
    "lastArrivalAt" TIMESTAMP(3) NOT NULL,
    "lastLookAt" TIMESTAMP(3),
    "arrivedThrough" INTEGER NOT NULL,
    "consideredThrough" INTEGER NOT NULL DEFAULT 0,
    "readThrough" INTEGER NOT NULL DEFAULT 0,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "openDay" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "releasedThrough" INTEGER NOT NULL DEFAULT 0,
    "requested" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Watch_pkey" PRIMARY KEY ("agentId","conversationId","observer")
);

-- CreateTable
CREATE TABLE "Cycle" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "observer" "Observer" NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "replayed" BOOLEAN NOT NULL,
    "replies" INTEGER NOT NULL,
    "cause" TEXT,

    CONSTRAINT "Cycle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Reading" (
    "turnId" UUID NOT NULL,
    "observer" "Observer" NOT NULL,
    "agentId" UUID NOT NULL,
    "version" TEXT NOT NULL,
    "countedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,
    "episode" UUID NOT NULL,
    "partCount" INTEGER NOT NULL,
    "cycleId" UUID NOT NULL,
    "endingCycleId" UUID,
    "opportunities" TEXT[],
    "hits" TEXT[],
    "absences" TEXT[],

    CONSTRAINT "Reading_pkey" PRIMARY KEY ("turnId","observer")
);

-- CreateTable
CREATE TABLE "Note" (
    "id" UUID NOT NULL,
    "cycleId" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "stance" "Stance" NOT NULL,
    "text" TEXT NOT NULL,
    "countedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,
    "hits" INTEGER NOT NULL,
    "opportunities" INTEGER NOT NULL,
    "hitTurnIds" UUID[],
    "opportunityTurnIds" UUID[],

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Evidence" (
    "noteId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "replyId" UUID NOT NULL,
    "role" "SpanRole" NOT NULL,
    "partId" UUID NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "quote" TEXT NOT NULL,
    "before" TEXT NOT NULL,
    "after" TEXT NOT NULL,

    CONSTRAINT "Evidence_pkey" PRIMARY KEY ("noteId","position")
);

-- CreateTable
CREATE TABLE "Rejection" (
    "id" UUID NOT NULL,
    "cycleId" UUID NOT NULL,
    "turnId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "quote" TEXT NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "Rejection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Probe" (
    "id" UUID NOT NULL,
    "cycleId" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "turnId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "countedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,

    CONSTRAINT "Probe_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProbeHit" (
    "probeId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "partId" UUID NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "quote" TEXT NOT NULL,

    CONSTRAINT "ProbeHit_pkey" PRIMARY KEY ("probeId","position")
);

-- CreateTable
CREATE TABLE "Reobservation" (
    "agentId" UUID NOT NULL,
    "cursor" UUID,
    "done" INTEGER NOT NULL,
    "total" INTEGER NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Reobservation_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "ModelExchange" (
    "cycleId" UUID NOT NULL,
    "model" TEXT NOT NULL,
    "calls" JSONB NOT NULL,
    "count" INTEGER NOT NULL,
    "erased" BOOLEAN NOT NULL DEFAULT false,
    "patterns" TEXT[],

    CONSTRAINT "ModelExchange_pkey" PRIMARY KEY ("cycleId")
);

-- CreateTable
CREATE TABLE "ExchangeSource" (
    "id" UUID NOT NULL,
    "exchangeId" UUID NOT NULL,
    "shown" BOOLEAN NOT NULL,
    "turnId" UUID,
    "noteId" UUID,
    "probeId" UUID,
    "cycleId" UUID,

    CONSTRAINT "ExchangeSource_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WorkerHeartbeat" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "WorkerHeartbeat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StewardPattern" (
    "workspaceId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "phrases" TEXT[],
    "place" "Place" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "StewardPattern_pkey" PRIMARY KEY ("workspaceId","key")
);

-- CreateTable
CREATE TABLE "DiscoveredPhrase" (
    "agentId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "wording" TEXT NOT NULL,
    "goesOn" BOOLEAN NOT NULL,
    "foundOn" TEXT NOT NULL,
    "endedOn" TEXT,
    "sourceTurnIds" UUID[],
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DiscoveredPhrase_pkey" PRIMARY KEY ("agentId","pattern","wording","foundOn")
);

-- CreateTable
CREATE TABLE "PhraseReview" (
    "agentId" UUID NOT NULL,
    "through" TEXT,
    "lifecycle" JSONB,
    "revision" INTEGER,

    CONSTRAINT "PhraseReview_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "Mute" (
    "workspaceId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "fromDay" TEXT NOT NULL,
    "untilDay" TEXT,

    CONSTRAINT "Mute_pkey" PRIMARY KEY ("workspaceId","pattern","fromDay")
);

-- CreateTable
CREATE TABLE "ModelPattern" (
    "workspaceId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "statement" TEXT NOT NULL,
    "description" TEXT,
    "vivid" BOOLEAN NOT NULL,
    "divergence" BOOLEAN NOT NULL,
    "agentId" UUID,
    "noteId" UUID,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ModelPattern_pkey" PRIMARY KEY ("workspaceId","key")
);

-- CreateTable
CREATE TABLE "Marker" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "label" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Marker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Tombstone" (
    "workspaceId" UUID NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "Tombstone_pkey" PRIMARY KEY ("workspaceId","hash")
);

-- CreateTable
CREATE TABLE "PatternCutoff" (
    "agentId" UUID NOT NULL,
    "pattern" TEXT NOT NULL,
    "arrivedAfter" TIMESTAMP(3) NOT NULL,
    "countedAfter" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PatternCutoff_pkey" PRIMARY KEY ("agentId","pattern")
);

-- CreateTable
CREATE TABLE "Deletion" (
    "id" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "actor" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "kind" TEXT NOT NULL,
    "counts" JSONB NOT NULL,
    "agentIds" UUID[],
    "firstDay" TEXT,
    "lastDay" TEXT,

    CONSTRAINT "Deletion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HeldSpan" (
    "workspaceId" UUID NOT NULL,
    "traceId" TEXT NOT NULL,
    "spanId" TEXT NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,
    "outline" JSONB NOT NULL,
    "content" JSONB,
    "heldAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "HeldSpan_pkey" PRIMARY KEY ("workspaceId","traceId","spanId")
);

-- CreateTable
CREATE TABLE "TraceLink" (
    "hash" TEXT NOT NULL,
    "conversationId" UUID NOT NULL,
    "said" BOOLEAN NOT NULL,
    "cited" BOOLEAN NOT NULL,

    CONSTRAINT "TraceLink_pkey" PRIMARY KEY ("hash","conversationId")
);

-- CreateTable
CREATE TABLE "Workspace" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "hashKey" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Workspace_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Agent" (
    "id" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "consolidatedThrough" TEXT,
    "lifecycle" JSONB,
    "needsRederiving" BOOLEAN NOT NULL DEFAULT false,
    "needsAbsences" BOOLEAN NOT NULL DEFAULT false,
    "missRuns" JSONB,

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AgentAlias" (
    "id" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "agentId" UUID NOT NULL,

    CONSTRAINT "AgentAlias_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Verdict_entryId_day_idx" ON "Verdict"("entryId", "day");

-- CreateIndex
CREATE UNIQUE INDEX "Verdict_agentId_day_pattern_key" ON "Verdict"("agentId", "day", "pattern");

-- CreateIndex
CREATE INDEX "Entry_agentId_firstDay_id_idx" ON "Entry"("agentId", "firstDay", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Edition_agentId_number_key" ON "Edition"("agentId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "ProposalRound_agentId_day_key" ON "ProposalRound"("agentId", "day");

-- CreateIndex
CREATE INDEX "Proposal_agentId_status_idx" ON "Proposal"("agentId", "status");

-- CreateIndex
CREATE INDEX "Proposal_roundId_idx" ON "Proposal"("roundId");

-- CreateIndex
CREATE INDEX "HoldOutTest_agentId_pattern_idx" ON "HoldOutTest"("agentId", "pattern");

-- CreateIndex
CREATE INDEX "HoldOutArm_testId_servedAt_idx" ON "HoldOutArm"("testId", "servedAt");

-- CreateIndex
CREATE INDEX "Prediction_agentId_closesAt_idx" ON "Prediction"("agentId", "closesAt");

-- CreateIndex
CREATE UNIQUE INDEX "Conversation_identity_key" ON "Conversation"("identity");

-- CreateIndex
CREATE INDEX "Conversation_agentId_idx" ON "Conversation"("agentId");

-- CreateIndex
CREATE INDEX "Conversation_lineage_idx" ON "Conversation"("lineage");

-- CreateIndex
CREATE INDEX "Conversation_externalId_idx" ON "Conversation" USING HASH ("externalId");

-- CreateIndex
CREATE INDEX "ConversationPrefix_conversationId_idx" ON "ConversationPrefix"("conversationId");

-- CreateIndex
CREATE INDEX "Receipt_importId_idx" ON "Receipt"("importId");

-- CreateIndex
CREATE UNIQUE INDEX "Receipt_conversationId_position_key" ON "Receipt"("conversationId", "position");

-- CreateIndex
CREATE INDEX "Turn_agentId_day_idx" ON "Turn"("agentId", "day");

-- CreateIndex
CREATE UNIQUE INDEX "Turn_conversationId_position_key" ON "Turn"("conversationId", "position");

-- CreateIndex
CREATE INDEX "Part_turnId_position_idx" ON "Part"("turnId", "position");

-- CreateIndex
CREATE INDEX "Part_search_idx" ON "Part" USING GIN ("search");

-- CreateIndex
CREATE INDEX "Import_workspaceId_status_idx" ON "Import"("workspaceId", "status");

-- CreateIndex
CREATE INDEX "UploadFile_importId_idx" ON "UploadFile"("importId");

-- CreateIndex
CREATE UNIQUE INDEX "WatchedFolder_workspaceId_path_key" ON "WatchedFolder"("workspaceId", "path");

-- CreateIndex
CREATE UNIQUE INDEX "ModelSpend_workspaceId_day_purpose_key" ON "ModelSpend"("workspaceId", "day", "purpose");

-- CreateIndex
CREATE UNIQUE INDEX "Core_agentId_position_key" ON "Core"("agentId", "position");

-- CreateIndex
CREATE INDEX "Watch_conversationId_idx" ON "Watch"("conversationId");

-- CreateIndex
CREATE INDEX "Watch_agentId_dueAt_idx" ON "Watch"("agentId", "dueAt");

-- CreateIndex
CREATE INDEX "Watch_agentId_openDay_idx" ON "Watch"("agentId", "openDay");

-- CreateIndex
CREATE INDEX "Watch_importId_agentId_conversationId_idx" ON "Watch"("importId", "agentId", "conversationId");

-- CreateIndex
CREATE INDEX "Cycle_agentId_at_id_idx" ON "Cycle"("agentId", "at", "id");

-- CreateIndex
CREATE INDEX "Cycle_conversationId_idx" ON "Cycle"("conversationId");

-- CreateIndex
CREATE INDEX "Reading_agentId_day_idx" ON "Reading"("agentId", "day");

-- CreateIndex
CREATE INDEX "Note_agentId_countedAt_id_idx" ON "Note"("agentId", "countedAt", "id");

-- CreateIndex
CREATE INDEX "Note_agentId_pattern_countedAt_id_idx" ON "Note"("agentId", "pattern", "countedAt", "id");

-- CreateIndex
CREATE INDEX "Note_cycleId_idx" ON "Note"("cycleId");

-- CreateIndex
CREATE INDEX "Note_conversationId_idx" ON "Note"("conversationId");

-- CreateIndex
CREATE INDEX "Evidence_partId_idx" ON "Evidence"("partId");

-- CreateIndex
CREATE INDEX "Rejection_cycleId_idx" ON "Rejection"("cycleId");

-- CreateIndex
CREATE INDEX "Rejection_turnId_idx" ON "Rejection"("turnId");

-- CreateIndex
CREATE INDEX "Probe_agentId_countedAt_id_idx" ON "Probe"("agentId", "countedAt", "id");

-- CreateIndex
CREATE INDEX "Probe_agentId_day_idx" ON "Probe"("agentId", "day");

-- CreateIndex
CREATE INDEX "Probe_cycleId_idx" ON "Probe"("cycleId");

-- CreateIndex
CREATE INDEX "Probe_turnId_idx" ON "Probe"("turnId");

-- CreateIndex
CREATE INDEX "ProbeHit_partId_idx" ON "ProbeHit"("partId");

-- CreateIndex
CREATE INDEX "ExchangeSource_exchangeId_idx" ON "ExchangeSource"("exchangeId");

-- CreateIndex
CREATE INDEX "ExchangeSource_turnId_idx" ON "ExchangeSource"("turnId");

-- CreateIndex
CREATE INDEX "ExchangeSource_noteId_idx" ON "ExchangeSource"("noteId");

-- CreateIndex
CREATE INDEX "ExchangeSource_probeId_idx" ON "ExchangeSource"("probeId");

-- CreateIndex
CREATE INDEX "ExchangeSource_cycleId_idx" ON "ExchangeSource"("cycleId");

-- CreateIndex
CREATE UNIQUE INDEX "ModelPattern_noteId_key" ON "ModelPattern"("noteId");

-- CreateIndex
CREATE INDEX "Marker_agentId_at_idx" ON "Marker"("agentId", "at");

-- CreateIndex
CREATE INDEX "Deletion_workspaceId_at_id_idx" ON "Deletion"("workspaceId", "at", "id");

-- CreateIndex
CREATE INDEX "HeldSpan_workspaceId_heldAt_idx" ON "HeldSpan"("workspaceId", "heldAt");

-- CreateIndex
CREATE INDEX "HeldSpan_workspaceId_dueAt_idx" ON "HeldSpan"("workspaceId", "dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Agent_workspaceId_name_key" ON "Agent"("workspaceId", "name");

-- AddForeignKey
ALTER TABLE "Upstream" ADD CONSTRAINT "Upstream_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Briefing" ADD CONSTRAINT "Briefing_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Thread" ADD CONSTRAINT "Thread_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Traffic" ADD CONSTRAINT "Traffic_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pass" ADD CONSTRAINT "Pass_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Verdict" ADD CONSTRAINT "Verdict_agentId_day_fkey" FOREIGN KEY ("agentId", "day") REFERENCES "Pass"("agentId", "day") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Edition" ADD CONSTRAINT "Edition_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProposalRound" ADD CONSTRAINT "ProposalRound_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "ProposalRound"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HoldOutTest" ADD CONSTRAINT "HoldOutTest_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HoldOutArm" ADD CONSTRAINT "HoldOutArm_testId_fkey" FOREIGN KEY ("testId") REFERENCES "HoldOutTest"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Prediction" ADD CONSTRAINT "Prediction_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConversationPrefix" ADD CONSTRAINT "ConversationPrefix_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Part" ADD CONSTRAINT "Part_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UploadFile" ADD CONSTRAINT "UploadFile_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UploadChunk" ADD CONSTRAINT "UploadChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "UploadFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFolder" ADD CONSTRAINT "WatchedFolder_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFolder" ADD CONSTRAINT "WatchedFolder_id_fkey" FOREIGN KEY ("id") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFile" ADD CONSTRAINT "WatchedFile_folderId_fkey" FOREIGN KEY ("folderId") REFERENCES "WatchedFolder"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelConnection" ADD CONSTRAINT "ModelConnection_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelSpend" ADD CONSTRAINT "ModelSpend_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Core" ADD CONSTRAINT "Core_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatReply" ADD CONSTRAINT "ChatReply_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Cycle" ADD CONSTRAINT "Cycle_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Cycle" ADD CONSTRAINT "Cycle_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reading" ADD CONSTRAINT "Reading_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reading" ADD CONSTRAINT "Reading_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_cycleId_fkey" FOREIGN KEY ("cycleId") REFERENCES "Cycle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evidence" ADD CONSTRAINT "Evidence_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evidence" ADD CONSTRAINT "Evidence_partId_fkey" FOREIGN KEY ("partId") REFERENCES "Part"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rejection" ADD CONSTRAINT "Rejection_cycleId_fkey" FOREIGN KEY ("cycleId") REFERENCES "Cycle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rejection" ADD CONSTRAINT "Rejection_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Probe" ADD CONSTRAINT "Probe_cycleId_fkey" FOREIGN KEY ("cycleId") REFERENCES "Cycle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Probe" ADD CONSTRAINT "Probe_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Probe" ADD CONSTRAINT "Probe_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProbeHit" ADD CONSTRAINT "ProbeHit_probeId_fkey" FOREIGN KEY ("probeId") REFERENCES "Probe"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProbeHit" ADD CONSTRAINT "ProbeHit_partId_fkey" FOREIGN KEY ("partId") REFERENCES "Part"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reobservation" ADD CONSTRAINT "Reobservation_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelExchange" ADD CONSTRAINT "ModelExchange_cycleId_fkey" FOREIGN KEY ("cycleId") REFERENCES "Cycle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExchangeSource" ADD CONSTRAINT "ExchangeSource_exchangeId_fkey" FOREIGN KEY ("exchangeId") REFERENCES "ModelExchange"("cycleId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExchangeSource" ADD CONSTRAINT "ExchangeSource_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExchangeSource" ADD CONSTRAINT "ExchangeSource_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExchangeSource" ADD CONSTRAINT "ExchangeSource_probeId_fkey" FOREIGN KEY ("probeId") REFERENCES "Probe"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExchangeSource" ADD CONSTRAINT "ExchangeSource_cycleId_fkey" FOREIGN KEY ("cycleId") REFERENCES "Cycle"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StewardPattern" ADD CONSTRAINT "StewardPattern_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DiscoveredPhrase" ADD CONSTRAINT "DiscoveredPhrase_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PhraseReview" ADD CONSTRAINT "PhraseReview_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mute" ADD CONSTRAINT "Mute_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelPattern" ADD CONSTRAINT "ModelPattern_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelPattern" ADD CONSTRAINT "ModelPattern_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Marker" ADD CONSTRAINT "Marker_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tombstone" ADD CONSTRAINT "Tombstone_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PatternCutoff" ADD CONSTRAINT "PatternCutoff_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Deletion" ADD CONSTRAINT "Deletion_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeldSpan" ADD CONSTRAINT "HeldSpan_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Agent" ADD CONSTRAINT "Agent_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AgentAlias" ADD CONSTRAINT "AgentAlias_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
