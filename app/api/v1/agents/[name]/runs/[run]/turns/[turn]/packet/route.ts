import { numberIn, runRoute } from '@/app/api/_http/runs'
import { readPacket } from '@/lib/recorder/packets/views'

export const GET = runRoute(
  { summary: 'Read a turn’s learning packet and the critic’s decision, or why it has none' },
  ({ scope, agent, run, params }) => readPacket(scope, agent, { run: run.name, turn: numberIn(params, 'turn') }),
)
