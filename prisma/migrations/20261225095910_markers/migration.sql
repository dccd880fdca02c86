-- AlterTable
ALTER TABLE "Marker" ADD COLUMN     "at" TIMESTAMP(3) NOT NULL,
ADD COLUMN     "label" TEXT NOT NULL;

-- CreateIndex
CREATE INDEX "Marker_agentId_at_idx" ON "Marker"("agentId", "at");
