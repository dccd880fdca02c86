import { numberIn, RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { readTurn } from '@/lib/recorder/views'

export const GET = runRoute(
  { summary: 'Read one turn of a run, with its events', answer: RUN_ANSWERS.turn },
  ({ run, params }) => readTurn(run, numberIn(params, 'turn')),
)
