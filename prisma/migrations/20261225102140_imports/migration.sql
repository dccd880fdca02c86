-- CreateEnum
CREATE TYPE "Origin" AS ENUM ('live', 'import', 'watch');

-- AlterEnum
ALTER TYPE "ImportStatus" ADD VALUE 'cancelled';

-- DropForeignKey
ALTER TABLE "UploadChunk" DROP CONSTRAINT "UploadChunk_importId_fkey";

-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "lineage" TEXT;

-- AlterTable
ALTER TABLE "ConversationPrefix" ADD COLUMN     "position" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "answers" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "createdAgentIds" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "detected" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "fileCount" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "itemsRead" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "masked" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "questions" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "Receipt" ADD COLUMN     "firstPart" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "firstTurn" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "importId" UUID,
ADD COLUMN     "partCounts" INTEGER[],
ADD COLUMN     "undone" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Turn" ADD COLUMN     "origin" "Origin" NOT NULL DEFAULT 'live';

-- AlterTable
ALTER TABLE "UploadChunk" DROP CONSTRAINT "UploadChunk_pkey",
DROP COLUMN "importId",
ADD COLUMN     "fileId" UUID NOT NULL,
ADD CONSTRAINT "UploadChunk_pkey" PRIMARY KEY ("fileId", "position");

-- AlterTable
ALTER TABLE "WatchedFolder" ADD COLUMN     "followedAt" TIMESTAMP(3),
ADD COLUMN     "path" TEXT NOT NULL,
ADD COLUMN     "problem" TEXT,
ADD COLUMN     "remembered" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "UploadFile" (
    "id" UUID NOT NULL,
    "importId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "size" DOUBLE PRECISION,

    CONSTRAINT "UploadFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WatchedFile" (
    "folderId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "offset" DOUBLE PRECISION NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "WatchedFile_pkey" PRIMARY KEY ("folderId","key")
);

-- CreateIndex
CREATE INDEX "UploadFile_importId_idx" ON "UploadFile"("importId");

-- CreateIndex
CREATE INDEX "Conversation_lineage_idx" ON "Conversation"("lineage");

-- CreateIndex
CREATE INDEX "Conversation_externalId_idx" ON "Conversation" USING HASH ("externalId");

-- CreateIndex
CREATE INDEX "Receipt_importId_idx" ON "Receipt"("importId");

-- CreateIndex
CREATE UNIQUE INDEX "WatchedFolder_workspaceId_path_key" ON "WatchedFolder"("workspaceId", "path");

-- AddForeignKey
ALTER TABLE "UploadFile" ADD CONSTRAINT "UploadFile_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UploadChunk" ADD CONSTRAINT "UploadChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "UploadFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFolder" ADD CONSTRAINT "WatchedFolder_id_fkey" FOREIGN KEY ("id") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFile" ADD CONSTRAINT "WatchedFile_folderId_fkey" FOREIGN KEY ("folderId") REFERENCES "WatchedFolder"("id") ON DELETE CASCADE ON UPDATE CASCADE;
