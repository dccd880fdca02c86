import type { Day } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { AGENT_FIELDS, type Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Entry as EntryRow } from '@/lib/db/generated/client'
import { type Entry, historySchema, isLive } from './state'

export interface StoredEntry extends Omit<Entry, 'sinceSupport'> {
  id: string
  /** The day on which it lapsed or was removed. */
  endDay: Day | null
}

function storedEntry(row: EntryRow, through: Day | null): StoredEntry {
  const { id, pattern, state, firstDay, lastSupportDay, supportingDays, supportingDaysInState, idle } = row
  const history = historySchema.parse(row.history).filter(({ day }) => through === null || day <= through)
  return {
    id,
    pattern,
    state,
    firstDay,
    lastSupportDay,
    supportingDays,
    supportingDaysInState,
    idle,
    history,
    endDay: isLive(row) ? null : (history.at(-1)?.day ?? null),
    window: { hits: row.windowHits, opportunities: row.windowOpportunities },
    lastSupported: { hits: row.supportedHits, opportunities: row.supportedOpportunities },
  }
}

/** The entries as the pass for `day` left them, or as they stand if it is null. Each pattern's latest life comes first. */
export async function entriesAsOf(scope: Scope, agent: Agent, day: Day | null): Promise<StoredEntry[]> {
  permit(scope, 'read-figures')
  const rows = await db().entry.findMany({
    where: { agentId: agent.id, firstDay: { lte: day ?? undefined } },
    orderBy: [{ firstDay: 'desc' }, { id: 'asc' }],
  })
  if (day === null) return rows.map((row) => storedEntry(row, null))

  // A pass gives each live entry a verdict that records how it left it. Any other entry had ended, and stands as it did.
  const pass = await db().pass.findFirst({
    where: { agentId: agent.id, day: { lte: day } },
    orderBy: { day: 'desc' },
    include: { verdicts: true },
  })
  return rows.map((row) => {
    const verdict = pass?.verdicts.find(({ entryId }) => entryId === row.id)
    if (!verdict?.state || !verdict.lastSupportDay) return storedEntry(row, day)
    return storedEntry(
      { ...row, ...verdict, id: row.id, state: verdict.state, lastSupportDay: verdict.lastSupportDay },
      day,
    )
  })
}

export async function findEntry(scope: Scope, id: string): Promise<{ agent: Agent; entry: StoredEntry }> {
  permit(scope, 'read-figures')
  const row = await db().entry.findFirst({
    where: { id, agent: { workspaceId: scope.workspaceId } },
    include: { agent: { select: AGENT_FIELDS } },
  })
  if (!row)
    throw new EthogramError('not_found', 'There is no such entry. Its evidence may have changed or been deleted.')
  return { agent: row.agent, entry: storedEntry(row, null) }
}
