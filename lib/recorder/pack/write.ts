import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { readConsistently } from '@/lib/db/consistent'
import { between, loadEvents, loadRecorded, ofTypes } from '../event-store'
import { OUTCOME_TYPES, outcomeOf } from '../outcome'
import type { Run } from '../runs'
import { loadEvidence } from '../snapshot/store'
import { loadRecords } from '../turn-store'
import { type Claims, checkpointLine, claimLines, eventLine } from './lines'
import { headerSchema } from './schema'

const EVENTS_PER_READ = { plain: 500, withFrames: 25 }

const changedMeanwhile = (): EthogramError =>
  new EthogramError('conflict', 'Something was erased from this run while its pack was written. Ask for it again.')

/** The claims are the stored views, so verifying a pack also checks what the pages show. */
async function loadClaims(id: string): Promise<{ run: Run; claims: Claims }> {
  const run = await db().run.findUnique({ where: { id } })
  if (!run) throw changedMeanwhile()
  const claims = {
    agent: headerSchema.parse(JSON.parse(run.header)).agent,
    records: await loadRecords(id),
    outcome: outcomeOf(await loadRecorded(id, { where: ofTypes(OUTCOME_TYPES) })),
    evidence: await loadEvidence(run),
  }
  return { run, claims }
}

async function* linesOf(id: string, withFrames: boolean): AsyncGenerator<string> {
  const { run, claims } = await readConsistently(() => loadClaims(id))
  yield run.header
  const step = EVENTS_PER_READ[withFrames ? 'withFrames' : 'plain']
  for (let first = 1; first <= run.length; first += step) {
    const where = between(first, Math.min(first + step - 1, run.length))
    for (const event of await loadEvents(id, { where, withFrames })) yield eventLine(event)
  }
  // Events that were appended meanwhile are simply left out. An erasure would leave a gap that nothing explains.
  const noLaterErasure = { none: { type: 'PAYLOAD_ERASED', sequence: { gt: run.length } } }
  if ((await db().run.count({ where: { id, events: noLaterErasure } })) === 0) throw changedMeanwhile()
  for (const { line } of claimLines(claims)) yield line
  yield checkpointLine(run)
}

/** A run's evidence pack, a line at a time and without line breaks. */
export function packOf(scope: Scope, run: Run, { frames }: { frames: boolean }): AsyncGenerator<string> {
  permit(scope, frames ? 'steward' : 'read')
  return linesOf(run.id, frames)
}
