import { EVENT_LIMITS } from '@/lib/client/sdk/events'
import { inChunks } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { extendChain, type Growth } from './append'
import type { Draft } from './draft'
import { ERASURE_PRODUCER } from './event'
import { loadEvents } from './event-store'
import { canonical } from './hashing'
import { deriveTurns } from './turn-store'

export interface Erasing {
  runId: string
  /** Places in the chain. Those with nothing left to erase are passed over. */
  sequences: readonly number[]
  cause: 'steward' | 'retention'
}

/**
 * Destroys the events' payloads, frames and salts, and appends events that say so. The chain still verifies.
 * Null if the run has gone. The caller holds the workspace's lock.
 */
export async function erasePayloads(scope: Scope, erasing: Erasing, now: Date): Promise<Growth | null> {
  permit(scope, 'steward')
  const { runId, sequences, cause } = erasing
  const run = await db().run.findFirst({ where: { id: runId, agent: { workspaceId: scope.workspaceId } } })
  if (!run) return null
  const named = await loadEvents(runId, { where: Prisma.sql`event.sequence = ANY(${sequences}::int[])` })
  const events = named.filter(({ type, payload }) => payload !== null && type !== 'PAYLOAD_ERASED')

  const where = { runId, sequence: { in: events.map(({ sequence }) => sequence) } }
  await db().runPayload.deleteMany({ where })
  await db().runFrame.deleteMany({ where })
  const erasures = [...inChunks(events, EVENT_LIMITS.parents)].map((some, index): Draft => {
    return {
      id: `${ERASURE_PRODUCER}:${run.length + index + 1}`,
      turn: null,
      type: 'PAYLOAD_ERASED',
      producer: ERASURE_PRODUCER,
      parents: some.map(({ id }) => id),
      at: null,
      payload: canonical({ cause }),
      frame: null,
    }
  })
  const growth = await extendChain(scope, run, erasures, now)
  return { ...growth, turns: await deriveTurns(runId, events) }
}
