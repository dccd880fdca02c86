import { ANSWERS } from '@/app/api/_http/answers'
import { RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { curate } from '@/lib/pipeline/curate'
import { readRun } from '@/lib/recorder/views'

export const GET = runRoute(
  { summary: 'Read a run, with a decision record for each turn', answer: RUN_ANSWERS.run },
  ({ run }) => readRun(run),
)

export const DELETE = runRoute(
  { summary: 'Delete a run, and derive the entries again', answer: ANSWERS.receipt },
  ({ scope, run, now }) => curate(scope, [{ kind: 'run', id: run.id }], now),
)
