-- AlterTable
ALTER TABLE "ChatReply" ADD COLUMN     "editionId" UUID,
ADD COLUMN     "ending" TEXT NOT NULL,
ADD COLUMN     "failedCores" JSONB NOT NULL,
ADD COLUMN     "patterns" TEXT[];

-- AlterTable
ALTER TABLE "Core" ADD COLUMN     "name" TEXT NOT NULL,
ADD COLUMN     "position" INTEGER NOT NULL,
ADD COLUMN     "temperament" TEXT NOT NULL;

-- AlterTable
ALTER TABLE "ModelConnection" ADD COLUMN     "key" TEXT,
ADD COLUMN     "limits" JSONB NOT NULL,
ADD COLUMN     "server" JSONB;

-- AlterTable
ALTER TABLE "ModelSpend" ADD COLUMN     "calls" INTEGER NOT NULL,
ADD COLUMN     "day" TEXT NOT NULL,
ADD COLUMN     "inputTokens" INTEGER NOT NULL,
ADD COLUMN     "outputTokens" INTEGER NOT NULL,
ADD COLUMN     "purpose" TEXT NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "Core_agentId_position_key" ON "Core"("agentId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "ModelSpend_workspaceId_day_purpose_key" ON "ModelSpend"("workspaceId", "day", "purpose");
