-- DropForeignKey
ALTER TABLE "ExchangeSource" DROP CONSTRAINT "ExchangeSource_turnId_fkey";

-- AlterTable
ALTER TABLE "ExchangeSource" DROP CONSTRAINT "ExchangeSource_pkey",
ADD COLUMN     "cycleId" UUID,
ADD COLUMN     "id" UUID NOT NULL,
ADD COLUMN     "noteId" UUID,
ADD COLUMN     "probeId" UUID,
ADD COLUMN     "shown" BOOLEAN NOT NULL,
ALTER COLUMN "turnId" DROP NOT NULL,
ADD CONSTRAINT "ExchangeSource_pkey" PRIMARY KEY ("id");

-- AlterTable
ALTER TABLE "ModelPattern" ADD COLUMN     "agentId" UUID,
ADD COLUMN     "createdAt" TIMESTAMP(3) NOT NULL,
ADD COLUMN     "description" TEXT,
ADD COLUMN     "divergence" BOOLEAN NOT NULL,
ADD COLUMN     "noteId" UUID,
ADD COLUMN     "statement" TEXT NOT NULL,
ADD COLUMN     "vivid" BOOLEAN NOT NULL;

-- AlterTable
ALTER TABLE "Watch" ADD COLUMN     "releasedThrough" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "requested" BOOLEAN NOT NULL DEFAULT false;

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
ALTER TABLE "ModelPattern" ADD CONSTRAINT "ModelPattern_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE SET NULL ON UPDATE CASCADE;
