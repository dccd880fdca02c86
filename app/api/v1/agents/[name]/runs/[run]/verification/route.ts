import { RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { verifyPack } from '@/lib/recorder/pack/verify'
import { packOf } from '@/lib/recorder/pack/write'

export const GET = runRoute(
  { summary: 'Verify a run’s pack on the server', answer: RUN_ANSWERS.verification },
  async ({ scope, run }) => (await verifyPack(packOf(scope, run, { frames: false }))).verification,
)
