import { type Day, earlierDay } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { firstReadingDayAfter } from '@/lib/evidence/reading-store'
import { daysBeyond } from '@/lib/evidence/summaries/days'
import { WINDOW_DAYS } from './discover'

/** How far an agent's days have been measured and searched for stock phrases. */
export interface Review {
  through: Day | null
  lifecycle: unknown
  revision: number | null
}

export interface StoredReview extends Review {
  /** Phrases were found and retired through this day on text that has since expired, so those decisions stand. */
  settledThrough: Day | null
}

export async function loadReview(scope: Scope, agent: Agent): Promise<StoredReview> {
  permit(scope, 'record')
  const review = await db().phraseReview.findUnique({ where: { agentId: agent.id } })
  return review ?? { through: null, lifecycle: null, revision: null, settledThrough: null }
}

export async function saveReview(
  scope: Scope,
  agent: Agent,
  review: Review & { lifecycle: Prisma.InputJsonValue },
): Promise<void> {
  permit(scope, 'steward')
  const where = { agentId: agent.id }
  await db().phraseReview.upsert({ where, create: { ...where, ...review }, update: review })
}

/** The first day that awaits review. Null for an idle agent. */
export async function nextPhraseDay(scope: Scope, agent: Agent): Promise<Day | null> {
  return firstReadingDayAfter(scope, agent, (await loadReview(scope, agent)).through)
}

/** For text that replies up to `day` depend on, and that is expiring: whatever has been decided in sight of it stands. */
export async function settlePhrases(scope: Scope, agent: Agent, day: Day): Promise<void> {
  permit(scope, 'steward')
  const { through, settledThrough } = await loadReview(scope, agent)
  const lastInSight = (await daysBeyond(scope, agent, day, 'on', WINDOW_DAYS)).at(-1)?.day ?? day
  const settled = through && earlierDay(through, lastInSight)
  if (!settled || settled <= (settledThrough ?? '')) return
  await db().phraseReview.update({ where: { agentId: agent.id }, data: { settledThrough: settled } })
}
