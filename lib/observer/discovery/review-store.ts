import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { firstReadingDayAfter } from '@/lib/evidence/reading-store'

/** How far an agent's days have been measured and searched for stock phrases. */
export interface Review {
  through: Day | null
  lifecycle: unknown
  revision: number | null
}

export async function loadReview(scope: Scope, agent: Agent): Promise<Review> {
  permit(scope, 'record')
  const review = await db().phraseReview.findUnique({ where: { agentId: agent.id } })
  return review ?? { through: null, lifecycle: null, revision: null }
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
