import { numberIn, RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { readPacket } from '@/lib/recorder/packets/views'

export const GET = runRoute(
  {
    summary: 'Read a turn’s learning packet and the critic’s decision, or why it has none',
    answer: RUN_ANSWERS.packet,
  },
  ({ scope, agent, run, params }) => readPacket(scope, agent, { run: run.name, turn: numberIn(params, 'turn') }),
)
