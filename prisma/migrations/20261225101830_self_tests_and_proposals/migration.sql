-- CreateEnum
CREATE TYPE "RoundOutcome" AS ENUM ('skipped', 'asking', 'answered', 'failed');

-- CreateEnum
CREATE TYPE "ProposalKind" AS ENUM ('merge', 'reword', 'vivid');

-- CreateEnum
CREATE TYPE "ProposalStatus" AS ENUM ('accepted', 'refused', 'undone');

-- CreateEnum
CREATE TYPE "HoldOutEnding" AS ENUM ('stopped', 'unbelieved', 'unused');

-- AlterTable
ALTER TABLE "Entry" ALTER COLUMN "idle" SET DATA TYPE DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "HoldOutTest" ADD COLUMN     "endedAt" TIMESTAMP(3),
ADD COLUMN     "ending" "HoldOutEnding",
ADD COLUMN     "fromDay" TEXT NOT NULL,
ADD COLUMN     "key" TEXT NOT NULL,
ADD COLUMN     "pattern" TEXT NOT NULL,
ADD COLUMN     "startedAt" TIMESTAMP(3) NOT NULL,
ADD COLUMN     "untilDay" TEXT;

-- AlterTable
ALTER TABLE "Prediction" ADD COLUMN     "allTimeRate" DOUBLE PRECISION NOT NULL,
ADD COLUMN     "closesAt" TIMESTAMP(3),
ADD COLUMN     "minRate" DOUBLE PRECISION NOT NULL,
ADD COLUMN     "opensAt" TIMESTAMP(3) NOT NULL,
ADD COLUMN     "rate" DOUBLE PRECISION NOT NULL,
ADD COLUMN     "replayed" BOOLEAN NOT NULL;

-- AlterTable
ALTER TABLE "Proposal" ADD COLUMN     "fromDay" TEXT NOT NULL,
ADD COLUMN     "into" TEXT,
ADD COLUMN     "kind" "ProposalKind" NOT NULL,
ADD COLUMN     "pattern" TEXT,
ADD COLUMN     "reason" TEXT NOT NULL,
ADD COLUMN     "roundId" UUID NOT NULL,
ADD COLUMN     "statement" TEXT,
ADD COLUMN     "status" "ProposalStatus" NOT NULL;

-- AlterTable
ALTER TABLE "Verdict" ALTER COLUMN "idle" SET DATA TYPE DOUBLE PRECISION;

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
CREATE TABLE "HoldOutArm" (
    "testId" UUID NOT NULL,
    "conversation" TEXT NOT NULL,
    "withheld" BOOLEAN NOT NULL,
    "servedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "HoldOutArm_pkey" PRIMARY KEY ("testId","conversation")
);

-- CreateIndex
CREATE UNIQUE INDEX "ProposalRound_agentId_day_key" ON "ProposalRound"("agentId", "day");

-- CreateIndex
CREATE INDEX "HoldOutArm_testId_servedAt_idx" ON "HoldOutArm"("testId", "servedAt");

-- CreateIndex
CREATE INDEX "HoldOutTest_agentId_pattern_idx" ON "HoldOutTest"("agentId", "pattern");

-- CreateIndex
CREATE INDEX "Prediction_agentId_closesAt_idx" ON "Prediction"("agentId", "closesAt");

-- CreateIndex
CREATE INDEX "Proposal_agentId_status_idx" ON "Proposal"("agentId", "status");

-- CreateIndex
CREATE INDEX "Proposal_roundId_idx" ON "Proposal"("roundId");

-- AddForeignKey
ALTER TABLE "ProposalRound" ADD CONSTRAINT "ProposalRound_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "ProposalRound"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HoldOutArm" ADD CONSTRAINT "HoldOutArm_testId_fkey" FOREIGN KEY ("testId") REFERENCES "HoldOutTest"("id") ON DELETE CASCADE ON UPDATE CASCADE;
