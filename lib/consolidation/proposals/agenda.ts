import { isActionKey } from '@/lib/client/action-key'
import { isPhraseKey } from '@/lib/client/phrase-key'
import { addDays, DAY_MS, type Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { wasObservedLive } from '@/lib/evidence/reading-store'
import { MODEL_NAMED } from '@/lib/patterns/amendments'
import { loadBook } from '../book'
import type { Shown } from './ask'
import type { Grounds } from './judge'

/** The day of a pass that has just reviewed live replies, and about which the model has not been asked. */
export async function dayToAskAbout(scope: Scope, agent: Agent, now: Date): Promise<Day | null> {
  permit(scope, 'steward')
  const pass = await db().pass.findFirst({ where: { agentId: agent.id }, orderBy: { day: 'desc' } })
  if (!pass || +now - +pass.ranAt >= DAY_MS) return null
  if (await db().proposalRound.count({ where: { agentId: agent.id, day: { gte: pass.day } } })) return null
  return (await wasObservedLive(scope, agent, pass.day)) ? pass.day : null
}

/**
 * The patterns with a live entry. Those that are new since the last answer come first, and then those that a model named.
 * Empty if none is new. Stock phrases and actions are left out, because their statements hold the agent's own text.
 */
export async function loadAgenda(scope: Scope, agent: Agent): Promise<Shown[]> {
  permit(scope, 'steward')
  const book = await loadBook(scope, agent)
  const entries = await db().entry.findMany({
    where: { agentId: agent.id, state: { in: ['exploring', 'established', 'fading'] } },
  })
  const agenda = entries.toSorted(book.compare).flatMap((entry): Shown[] => {
    const { pattern: key, state, windowHits: hits, windowOpportunities: opportunities } = entry
    const statement = book.defined(key)?.statement
    if (!statement || isPhraseKey(key) || isActionKey(key) || book.mergedInto(key) || book.mutedSince(key)) return []
    const { vivid, statement: worded } = book.get(key)
    const modelNamed = key.startsWith(MODEL_NAMED)
    return [{ key, statement, state, vivid, modelNamed, reworded: worded !== statement, hits, opportunities }]
  })

  const last = await db().proposalRound.findFirst({
    where: { agentId: agent.id, outcome: 'answered' },
    select: { patterns: true },
    orderBy: { day: 'desc' },
  })
  const isNew = ({ key }: Shown): boolean => !last?.patterns.includes(key)
  const urgency = (each: Shown): number => 2 * Number(isNew(each)) + Number(each.modelNamed)
  return agenda.some(isNew) ? agenda.sort((first, second) => urgency(second) - urgency(first)) : []
}

/** How far the hits of patterns that a model named coincide with others, on some days that end with `day`. */
export async function loadOverlap(scope: Scope, agent: Agent, day: Day, days: number): Promise<Grounds['overlap']> {
  permit(scope, 'steward')
  const pairs = await db().$queryRaw<{ pattern: string; other: string; replies: number }[]>`
    SELECT pattern, other, count(DISTINCT reading."turnId")::int AS replies
    FROM "Reading" reading JOIN "Reading" twin USING ("turnId"), unnest(reading.hits) pattern, unnest(twin.hits) other
    WHERE reading."agentId" = ${agent.id}::uuid AND reading.day > ${addDays(day, -days)} AND reading.day <= ${day}
      AND starts_with(pattern, ${MODEL_NAMED})
    GROUP BY pattern, other`
  const both = (pattern: string, other: string): number => {
    return pairs.find((pair) => pair.pattern === pattern && pair.other === other)?.replies ?? 0
  }
  return (pattern, other) => both(pattern, other) / Math.max(1, both(pattern, pattern))
}
