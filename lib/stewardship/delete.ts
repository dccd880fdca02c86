import { v7 as newId } from 'uuid'
import { z } from 'zod'
import type { Deletable, DeletableKind, DeletionReceipt } from '@/lib/client/api'
import { unique } from '@/lib/common/collections'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { rederive } from '@/lib/consolidation/consolidate'
import { entryChangesFrom } from '@/lib/consolidation/entry-changes'
import { agentsOf } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { raiseRevision, withWorkspaceLock } from '@/lib/db/locks'
import { forgetDeleted } from '@/lib/observer/model/forget'
import { eraseOrphanedPatterns } from '@/lib/observer/stored-patterns/erase'
import { findEntry, findVerdict } from './beliefs'
import { countItems, whatWent } from './counts'
import type { Erasure, Finder } from './erasure'
import { findImport } from './imports'
import { findCycle, findNote, findProbe } from './observations'
import { eraseOrphanedActions } from './packets'
import { findPattern } from './patterns'
import { findPayload, findRun } from './runs'
import { findAgent, findConversation, findTurn, findWorkspace } from './transcripts'

const FINDERS: Record<DeletableKind, Finder> = {
  note: findNote,
  probe: findProbe,
  cycle: findCycle,
  verdict: findVerdict,
  entry: findEntry,
  pattern: findPattern,
  turn: findTurn,
  conversation: findConversation,
  payload: findPayload,
  run: findRun,
  import: findImport,
  agent: findAgent,
  workspace: findWorkspace,
}

export const deletableKindSchema = z.enum(Object.keys(FINDERS) as DeletableKind[])

const deletableSchema = z
  .object({ kind: deletableKindSchema, id: z.string().max(100).transform(storable).optional() })
  .refine(({ kind, id }) => kind === 'workspace' || id !== undefined, { path: ['id'], message: 'Required' })
  .refine(({ kind, id }) => kind === 'pattern' || z.uuid().optional().safeParse(id).success, {
    path: ['id'],
    message: 'Invalid UUID',
  })

export const selectionSchema = z.object({ items: z.array(deletableSchema).min(1).max(1000) })

/** All are found before any is erased, since one item of a selection may contain another. */
async function findAll(scope: Scope, items: readonly Deletable[], now: Date): Promise<Erasure[]> {
  const erasures: Erasure[] = []
  for (const { kind, id = scope.workspaceId } of items) {
    const erasure = await FINDERS[kind](scope, id, now)
    if (!erasure) throw new EthogramError('not_found', `There is no ${kind} with the id ${id}, so nothing was deleted.`)
    erasures.push(erasure)
  }
  return erasures
}

/** Deletes all of the items or none, derives the entries again, and leaves a record that holds no content. */
export function deleteItems(scope: Scope, items: readonly Deletable[], now: Date): Promise<DeletionReceipt> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const erasures = await findAll(scope, items, now)
    const agentIds = unique(erasures.flatMap((erasure) => erasure.agentIds))
    const before = await countItems(scope, agentIds)
    const changes = await entryChangesFrom(scope, await agentsOf(scope, agentIds), async () => {
      for (const erasure of erasures) await erasure.erase()
      const remaining = await agentsOf(scope, agentIds)
      await forgetDeleted(
        scope,
        remaining,
        erasures.flatMap(({ patterns = [] }) => patterns),
      )
      await eraseOrphanedPatterns(scope, remaining)
      await eraseOrphanedActions(scope, remaining)
      for (const agent of remaining) await rederive(scope, agent, now)
    })

    const counts = whatWent(before, await countItems(scope, agentIds))
    const [kind = 'selection', ...otherKinds] = unique(items.map((item) => item.kind))
    const days = erasures.flatMap((erasure) => erasure.days).sort()
    const { id } = await db().deletion.create({
      data: {
        id: newId(),
        workspaceId: scope.workspaceId,
        actor: scope.actor.name,
        at: now,
        kind: otherKinds.length > 0 ? 'selection' : kind,
        counts,
        agentIds,
        firstDay: days[0],
        lastDay: days.at(-1),
      },
    })
    await raiseRevision(scope)
    await announce(scope, { topic: 'everything' })
    return { id, counts, changes }
  })
}
