-- AlterTable
ALTER TABLE "WorkerHeartbeat" ADD COLUMN     "pools" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "process" TEXT;

-- CreateTable
CREATE TABLE "Store" (
    "only" BOOLEAN NOT NULL DEFAULT true,
    "id" UUID NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Store_pkey" PRIMARY KEY ("only")
);

-- CreateTable
CREATE TABLE "Lifetime" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,
    "signedOff" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Lifetime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Tally" (
    "hour" TIMESTAMP(3) NOT NULL,
    "kind" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "lastAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("hour","kind","site","cause")
);

-- CreateTable
CREATE TABLE "FailingJob" (
    "name" TEXT NOT NULL,
    "subjectId" UUID NOT NULL,
    "workspaceId" UUID NOT NULL,
    "failures" INTEGER NOT NULL,
    "cause" TEXT NOT NULL,
    "failedAt" TIMESTAMP(3) NOT NULL,
    "retryAt" TIMESTAMP(3),

    CONSTRAINT "FailingJob_pkey" PRIMARY KEY ("name","subjectId")
);

-- CreateIndex
CREATE INDEX "Lifetime_startedAt_idx" ON "Lifetime"("startedAt");

-- CreateIndex
CREATE INDEX "FailingJob_workspaceId_idx" ON "FailingJob"("workspaceId");

-- AddForeignKey
ALTER TABLE "FailingJob" ADD CONSTRAINT "FailingJob_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
