-- CreateEnum
CREATE TYPE "Dialect" AS ENUM ('openai', 'anthropic');

-- CreateEnum
CREATE TYPE "Way" AS ENUM ('proxy', 'otlp', 'mcp', 'client', 'api');

-- AlterTable
ALTER TABLE "ChatReply" ADD COLUMN     "superseded" BOOLEAN NOT NULL DEFAULT false;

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
CREATE TABLE "HeldSpan" (
    "workspaceId" UUID NOT NULL,
    "traceId" TEXT NOT NULL,
    "spanId" TEXT NOT NULL,

    CONSTRAINT "HeldSpan_pkey" PRIMARY KEY ("workspaceId","traceId","spanId")
);

-- AddForeignKey
ALTER TABLE "Upstream" ADD CONSTRAINT "Upstream_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Briefing" ADD CONSTRAINT "Briefing_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Thread" ADD CONSTRAINT "Thread_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Traffic" ADD CONSTRAINT "Traffic_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeldSpan" ADD CONSTRAINT "HeldSpan_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
