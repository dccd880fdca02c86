-- AlterTable
ALTER TABLE "ChatReply" ADD COLUMN     "superseded" BOOLEAN NOT NULL DEFAULT false;
