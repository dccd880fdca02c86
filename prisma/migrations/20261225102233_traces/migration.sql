-- AlterTable
ALTER TABLE "HeldSpan" ADD COLUMN     "content" JSONB,
ADD COLUMN     "dueAt" TIMESTAMP(3),
ADD COLUMN     "heldAt" TIMESTAMP(3) NOT NULL,
ADD COLUMN     "outline" JSONB NOT NULL;

-- CreateTable
CREATE TABLE "TraceLink" (
    "hash" TEXT NOT NULL,
    "conversationId" UUID NOT NULL,
    "said" BOOLEAN NOT NULL,
    "cited" BOOLEAN NOT NULL,

    CONSTRAINT "TraceLink_pkey" PRIMARY KEY ("hash","conversationId")
);

-- CreateIndex
CREATE INDEX "HeldSpan_workspaceId_heldAt_idx" ON "HeldSpan"("workspaceId", "heldAt");

-- CreateIndex
CREATE INDEX "HeldSpan_workspaceId_dueAt_idx" ON "HeldSpan"("workspaceId", "dueAt");
