-- AlterTable
ALTER TABLE "PhraseReview" ADD COLUMN     "settledThrough" TEXT;

-- AlterTable
ALTER TABLE "Turn" ADD COLUMN     "expired" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "Turn_expired_day_idx" ON "Turn"("expired", "day");
