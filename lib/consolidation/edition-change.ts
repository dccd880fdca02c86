import type { EditionChange } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { editionText } from '@/lib/self-model/edition-text'
import { editionBefore, latestEdition } from '@/lib/self-model/editions'
import { loadBook } from './book'
import { believed } from './consolidate'
import { entriesAsOf } from './entries-as-of'

/** The latest edition beside that of the pass before, which is worked out again if that pass served none. */
export async function editionChange(scope: Scope, agent: Agent): Promise<EditionChange> {
  permit(scope, 'read')
  const edition = await latestEdition(scope, agent.id)
  const [last, beforeLast] = await db().pass.findMany({
    where: { agentId: agent.id },
    orderBy: { day: 'desc' },
    take: 2,
  })
  if (!last || !beforeLast) return { edition, previous: null }

  const served = await editionBefore(scope, agent.id, last.day)
  if (served?.day && served.day >= beforeLast.day) return { edition, previous: served }
  const entries = believed(await entriesAsOf(scope, agent, beforeLast.day), await loadBook(scope, agent))
  return { edition, previous: { id: null, day: beforeLast.day, text: editionText(entries), entries } }
}
