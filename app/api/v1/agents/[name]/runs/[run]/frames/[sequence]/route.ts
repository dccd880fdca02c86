import { numberIn, runRoute } from '@/app/api/_http/runs'
import { readFrame } from '@/lib/recorder/views'

export const GET = runRoute(
  { summary: 'Read an event’s restricted frame', needs: 'steward' },
  ({ scope, run, params }) => readFrame(scope, run, numberIn(params, 'sequence')),
)
