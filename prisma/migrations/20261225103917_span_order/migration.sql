-- AlterTable
ALTER TABLE "HeldSpan" ADD COLUMN     "position" INTEGER NOT NULL DEFAULT 0;
