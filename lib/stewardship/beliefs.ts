import type { Scope } from '@/lib/common/scope'
import { loadBook } from '@/lib/consolidation/book'
import { db } from '@/lib/db/client'
import { loadPatterns } from '@/lib/observer/patterns'
import { redactEditions } from '@/lib/self-model/editions'
import type { Finder } from './erasure'
import { spanOfActionHits, strikeActionHits } from './packets'
import { eraseNotes } from './strike'

/** A verdict is derived, so what goes is the evidence that it weighed: that day's notes on its pattern, or its turns' hits. */
export const findVerdict: Finder = async (scope, id) => {
  const verdict = await db().verdict.findFirst({ where: { id, pass: { agent: { workspaceId: scope.workspaceId } } } })
  if (!verdict) return null
  const { agentId, pattern, day } = verdict
  const counted = (await loadPatterns(scope)).countingFor(pattern, day)
  async function erase(): Promise<void> {
    for (const key of counted) await eraseNotes(scope, agentId, key, { day })
    await strikeActionHits(agentId, pattern, day)
  }
  return { agentIds: [agentId], days: [day], erase }
}

async function erasePattern(scope: Scope, agentId: string, pattern: string, now: Date): Promise<void> {
  const where = { agentId, pattern }
  const { _max } = await db().note.aggregate({ where: { ...where, stance: 'present' }, _max: { countedAt: true } })
  const countedAfter = _max.countedAt ?? (await spanOfActionHits(agentId, pattern)).lastAt
  if (countedAfter) {
    const cutoff = { arrivedAfter: now, countedAfter }
    await db().patternCutoff.upsert({
      where: { agentId_pattern: where },
      create: { ...where, ...cutoff },
      update: cutoff,
    })
  }
  await eraseNotes(scope, agentId, pattern, {})
  await strikeActionHits(agentId, pattern)
  await db().rejection.deleteMany({ where: { pattern, cycle: { agentId } } })
  await redactEditions(scope, agentId, pattern)
}

/**
 * Every life of the entry's pattern goes, and only later evidence can start another. So do the patterns that were
 * merged into it, which would otherwise put the same belief back into the edition.
 */
export const findEntry: Finder = async (scope, id, now) => {
  const entry = await db().entry.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
  if (!entry) return null
  const { agentId, pattern } = entry
  const book = await loadBook(scope, { id: agentId })
  const keys = [pattern, ...book.merges.filter(({ into }) => into === pattern).map((merge) => merge.pattern)]
  const { _min, _max } = await db().note.aggregate({
    where: { agentId, pattern: { in: keys } },
    _min: { day: true },
    _max: { day: true },
  })
  const days = [_min.day, _max.day, ...(await spanOfActionHits(agentId, pattern)).days].filter((day) => day !== null)
  const patterns = keys.map((key) => ({ ...book.get(key), agentId }))
  async function erase(): Promise<void> {
    for (const key of keys) await erasePattern(scope, agentId, key, now)
  }
  return { agentIds: [agentId], days, patterns, erase }
}
