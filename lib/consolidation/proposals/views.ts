import { z } from 'zod'
import type { ProposalView, RoundDetail, RoundView } from '@/lib/client/views/proposals'
import type { Day } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Proposal, ProposalRound } from '@/lib/db/generated/client'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { loadBook } from '../book'

/** For a whole round, with its retries. */
export const ROUND_DEADLINE_MS = 300_000

const attemptsSchema = z.array(z.object({ prompt: z.string(), answer: z.string(), failure: z.string().nullable() }))

const PROPOSALS = { proposals: { orderBy: { id: 'asc' } } } as const

function proposalView(proposal: Proposal, patterns: PatternBook): ProposalView {
  const { id, kind, status, reason, statement, fromDay } = proposal
  const named = (pattern: string | null): ProposalView['subject'] => {
    return pattern === null ? null : { pattern, statement: patterns.defined(pattern)?.statement ?? pattern }
  }
  return { id, kind, status, reason, subject: named(proposal.pattern), into: named(proposal.into), statement, fromDay }
}

function endingOf(
  round: Pick<ProposalRound, 'outcome' | 'cause' | 'askedAt'>,
  now: Date,
): Pick<RoundView, 'outcome' | 'cause'> {
  const { outcome, cause, askedAt } = round
  if (outcome === 'answered' || outcome === 'failed') return { outcome, cause }
  const wasAbandoned = +now - +askedAt > 2 * ROUND_DEADLINE_MS
  return wasAbandoned
    ? { outcome: 'failed', cause: 'Ethogram stopped before the model had answered.' }
    : { outcome: 'asking', cause: null }
}

function roundView(
  round: Omit<ProposalRound, 'attempts'> & { proposals: Proposal[] },
  patterns: PatternBook,
  now: Date,
): RoundView {
  const { id, day, model, redacted } = round
  const proposals = round.proposals.map((proposal) => proposalView(proposal, patterns))
  return { id, day, askedAt: round.askedAt.toISOString(), model, ...endingOf(round, now), redacted, proposals }
}

/** The rounds from one day on and before another, newest first. */
export async function listRounds(
  scope: Scope,
  agent: Agent,
  days: { from: Day; before: Day | undefined },
  patterns: PatternBook,
  now: Date,
): Promise<RoundView[]> {
  permit(scope, 'read')
  const rounds = await db().proposalRound.findMany({
    where: { agentId: agent.id, day: { gte: days.from, lt: days.before }, outcome: { not: 'skipped' } },
    omit: { attempts: true },
    include: PROPOSALS,
    orderBy: { day: 'desc' },
  })
  return rounds.map((round) => roundView(round, patterns, now))
}

export async function readRound(scope: Scope, id: string, now: Date): Promise<RoundDetail> {
  permit(scope, 'read')
  const round = await db().proposalRound.findFirst({
    where: { id, agent: { workspaceId: scope.workspaceId }, outcome: { not: 'skipped' } },
    include: PROPOSALS,
  })
  if (!round) throw new EthogramError('not_found', 'There is no such round. Its evidence may have been deleted.')
  const patterns = await loadBook(scope, { id: round.agentId })
  return { ...roundView(round, patterns, now), attempts: attemptsSchema.parse(round.attempts) }
}
