import { v7 as newId } from 'uuid'
import { addDays, dayOf } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import type { Outcome } from '@/lib/models/call'
import type { Model } from '@/lib/models/model'
import { openModel } from '@/lib/models/open'
import { readSettings } from '@/lib/settings/store'
import { loadBook } from '../book'
import { rederive, republish } from '../consolidate'
import { dayToAskAbout, loadAgenda, loadOverlap } from './agenda'
import { answerSchema, answerTokens, catalogueText, fitting, INSTRUCTIONS, type Proposed, type Shown } from './ask'
import { judge } from './judge'
import { ROUND_DEADLINE_MS } from './views'

async function nightModel(scope: Scope, now: Date): Promise<Model | null> {
  return openModel(scope, 'night', dayOf(now, (await readSettings(scope)).timeZone))
}

export async function areProposalsDue(scope: Scope, agent: Agent, now: Date): Promise<boolean> {
  return (await nightModel(scope, now)) !== null && (await dayToAskAbout(scope, agent, now)) !== null
}

/** Recording the round before the call is what keeps a night from being asked about twice. */
function beginRound(
  scope: Scope,
  agent: Agent,
  model: Model,
  now: Date,
): Promise<{ id: string; shown: Shown[] } | null> {
  return withWorkspaceLock(scope, async () => {
    const day = await dayToAskAbout(scope, agent, now)
    if (day === null) return null
    const shown = fitting(await loadAgenda(scope, agent), model.contextTokens)
    const round = { id: newId(), agentId: agent.id, day, askedAt: now, model: model.name, attempts: [] }
    const outcome = shown.length > 0 ? 'asking' : 'skipped'
    await db().proposalRound.create({ data: { ...round, outcome, patterns: shown.map(({ key }) => key) } })
    if (outcome === 'skipped') return null
    await announce(scope, { topic: 'self-model', agentId: agent.id })
    return { id: round.id, shown }
  })
}

/** The caller holds the lock. */
async function settleRound(
  scope: Scope,
  agent: Agent,
  id: string,
  answer: Outcome<{ proposals: Proposed[] }>,
  now: Date,
): Promise<void> {
  const round = await db().proposalRound.findUnique({ where: { id }, include: { agent: true } })
  if (!round) return
  if (round.redacted) {
    const cause = 'Evidence was deleted while the model was answering, so its answer was dropped.'
    await db().proposalRound.update({ where: { id }, data: { outcome: 'failed', cause } })
    return
  }
  const attempts = answer.attempts.map(({ prompt, answer, failure }) => ({ prompt, answer, failure }))
  const ending = answer.ok ? { outcome: 'answered' as const } : { outcome: 'failed' as const, cause: answer.message }
  await db().proposalRound.update({ where: { id }, data: { attempts, ...ending } })
  if (!answer.ok) return

  // No day that has been reviewed is touched, so the fold's checkpoint still holds.
  const fromDay = addDays(round.agent.consolidatedThrough ?? round.day, 1)
  const judged = judge(answer.value.proposals, {
    patterns: await loadBook(scope, agent),
    shown: round.patterns,
    undone: await db().proposal.findMany({ where: { agentId: agent.id, status: 'undone' } }),
    overlap: await loadOverlap(scope, agent, round.day, (await readSettings(scope)).staleDays),
    fromDay,
  })
  await db().proposal.createMany({
    data: judged.map((proposal) => ({ ...proposal, id: newId(), agentId: agent.id, roundId: id, fromDay })),
  })
  await republish(scope, agent, now)
}

/** Asks the model for proposals, if a pass has just run. The pass never waits for this, and no transaction is open meanwhile. */
export async function askForProposals(scope: Scope, agent: Agent, now: Date, stop?: AbortSignal): Promise<void> {
  permit(scope, 'steward')
  const model = await nightModel(scope, now)
  const round = model && (await beginRound(scope, agent, model, now))
  if (!model || !round) return

  const answer = await model.structured(
    {
      system: INSTRUCTIONS,
      messages: [{ role: 'user', content: catalogueText(round.shown) }],
      maxOutputTokens: answerTokens(model.contextTokens),
      temperature: 0,
      signal: AbortSignal.any([AbortSignal.timeout(ROUND_DEADLINE_MS), ...(stop ? [stop] : [])]),
    },
    answerSchema,
  )
  await withWorkspaceLock(scope, async () => {
    await settleRound(scope, agent, round.id, answer, now)
    await announce(scope, { topic: 'everything' })
  })
}

/** Entries are derived again as if it had never been accepted, and the model cannot make it again. */
export function undoProposal(scope: Scope, id: string, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const proposal = await db().proposal.findFirst({
      where: { id, agent: { workspaceId: scope.workspaceId } },
      include: { agent: true },
    })
    if (!proposal) throw new EthogramError('not_found', 'There is no such proposal.')
    if (proposal.status === 'refused')
      throw new EthogramError('conflict', 'It was refused, so there is nothing to undo.')
    await db().proposal.update({ where: { id }, data: { status: 'undone', reason: 'A steward undid it.' } })
    await rederive(scope, proposal.agent, now)
    await announce(scope, { topic: 'everything' })
  })
}
