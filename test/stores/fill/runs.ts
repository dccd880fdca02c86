import { db } from '@/lib/db/client'
import { curate } from '@/lib/pipeline/curate'
import { changeMirror } from '@/lib/pipeline/mirror'
import { declare, recordEvents } from '@/lib/pipeline/record-events'
import { aside, contradicted, turnOf } from '@/test/runs'
import type { TestWorkspace } from '@/test/workspace'

export async function addRuns(workspace: TestWorkspace, collector: string): Promise<void> {
  const { scope, now } = workspace
  await changeMirror(scope, { url: collector }, now)
  await declare(scope, 'ada', { implementation: 'release-bot' }, now)
  const events = [
    aside('report', 'SESSION_REPORTED', { focus: 'the release' }),
    ...turnOf(1, { ...contradicted, returned: { payload: { ok: false }, frame: { screen: 'Port 80 is taken.' } } }),
    ...turnOf(2),
    aside('score', 'SCORECARD_ISSUED', { outcome: 'success' }),
  ]
  await recordEvents(scope, { agent: 'ada', run: 'release', events }, now)
  const { id } = await db().runPayload.findFirstOrThrow({ where: { event: { eventId: 'report' } } })
  await curate(scope, [{ kind: 'payload', id }], now)
  await workspace.jumpTo(now)
}
