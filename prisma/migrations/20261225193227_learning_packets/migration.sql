-- CreateEnum
CREATE TYPE "Admission" AS ENUM ('admitted', 'rejected', 'quarantined');

-- CreateTable
CREATE TABLE "Packet" (
    "id" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "turn" INTEGER NOT NULL,
    "arrivedAt" TIMESTAMP(3) NOT NULL,
    "changedAt" TIMESTAMP(3) NOT NULL,
    "sample" BOOLEAN NOT NULL,
    "decision" "Admission",
    "ground" TEXT,
    "restsOn" UUID[] DEFAULT ARRAY[]::UUID[],
    "struckPatterns" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "Packet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ActionReading" (
    "packetId" UUID NOT NULL,
    "agentId" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "countedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,
    "opportunities" TEXT[],
    "hits" TEXT[],

    CONSTRAINT "ActionReading_pkey" PRIMARY KEY ("packetId")
);

-- CreateTable
CREATE TABLE "ActionPattern" (
    "agentId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "action" TEXT,
    "lastSeenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ActionPattern_pkey" PRIMARY KEY ("agentId","key")
);

-- CreateIndex
CREATE INDEX "Packet_agentId_decision_changedAt_idx" ON "Packet"("agentId", "decision", "changedAt");

-- CreateIndex
CREATE INDEX "Packet_agentId_arrivedAt_runId_turn_idx" ON "Packet"("agentId", "arrivedAt", "runId", "turn");

-- CreateIndex
CREATE INDEX "Packet_restsOn_idx" ON "Packet" USING GIN ("restsOn");

-- CreateIndex
CREATE UNIQUE INDEX "Packet_runId_turn_key" ON "Packet"("runId", "turn");

-- CreateIndex
CREATE INDEX "ActionReading_agentId_day_idx" ON "ActionReading"("agentId", "day");

-- CreateIndex
CREATE INDEX "ActionReading_runId_day_idx" ON "ActionReading"("runId", "day");

-- AddForeignKey
ALTER TABLE "Packet" ADD CONSTRAINT "Packet_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Packet" ADD CONSTRAINT "Packet_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ActionReading" ADD CONSTRAINT "ActionReading_packetId_fkey" FOREIGN KEY ("packetId") REFERENCES "Packet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ActionPattern" ADD CONSTRAINT "ActionPattern_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;
