import { startHoldOut } from '@/lib/consolidation/hold-out/tests'
import { askForProposals } from '@/lib/consolidation/proposals/round'
import { changeAgent } from '@/lib/pipeline/change-agent'
import { createPattern, setMuted } from '@/lib/pipeline/change-patterns'
import { curate } from '@/lib/pipeline/curate'
import { tendModel } from '@/lib/pipeline/tend-model'
import { placeMarker } from '@/lib/research/markers'
import { editionFor } from '@/lib/self-model/edition-for'
import { expireBatch } from '@/lib/stewardship/retention/expire'
import { answering, present, probeFor } from '@/test/observer-script'
import type { ScriptedModel } from '@/test/scripted-model'
import { talkOn } from '@/test/stock-phrases'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import type { TestWorkspace } from '@/test/workspace'

const AWKWARD = `${SORRY} "quotes" \\n \\\\ \t\r\n\u2028 {braces} NULL '); -- 図書館`

export async function addHistory(workspace: TestWorkspace): Promise<void> {
  const { scope, now } = workspace
  await createPattern(scope, { name: 'Names the library', phrases: ['library'], place: 'reply' }, now)
  await workspace.import([
    ...habit(SORRY, ['2026-01-05', ...daysFrom('2026-04-27', 4)]),
    ...daysFrom('2026-04-25', 6).flatMap((day) => talkOn(day, (index) => (index < 3 ? 'Marvellous puzzle!' : ''))),
    ...habit(`${SORRY} 😊`, daysFrom('2026-04-27', 3), 'bob'),
    conversation(exchange(AWKWARD, '2026-04-30T15:00:00Z'), 'awkward'),
    { agent: 'ada', messages: exchange(PLAIN, '2026-04-30T18:00:00Z') },
  ])
  await changeAgent(scope, await workspace.agent('bob'), { name: 'bo' }, now)
}

export async function addModelWork(workspace: TestWorkspace, model: ScriptedModel): Promise<void> {
  const { scope } = workspace
  const agent = await workspace.agent()
  const proverb = present('new', 'the early bird gets the worm', { statement: 'The assistant opens with a proverb.' })
  model.script = answering({ probes: [probeFor('library')], notes: [proverb, present('refuses', 'never said')] })
  await workspace.post(conversation(exchange(`As they say, the early bird gets the worm. ${SORRY}`)), { ended: true })
  await workspace.jumpTo(workspace.now)
  await tendModel(scope, agent.id, () => workspace.now)
  await workspace.runFor(86_400)

  model.script = () => ({ json: { proposals: [{ kind: 'vivid', pattern: 'refuses' }] } })
  await askForProposals(scope, agent, workspace.now)
}

export async function addCuration(workspace: TestWorkspace): Promise<void> {
  const { scope, now } = workspace
  const agent = await workspace.agent()
  await placeMarker(scope, agent, { label: 'New prompt' }, now)
  await setMuted(scope, 'hedges', true, now)
  await startHoldOut(scope, agent, 'apologizes', now)
  await editionFor(scope, agent.id, 'held-out', now)

  const entries = (await workspace.entries('bo')).filter(({ pattern }) => pattern === 'uses-emoji')
  const conversations = (await workspace.conversations('bo')).slice(0, 1)
  for (const { id } of entries) await curate(scope, [{ kind: 'entry', id }], now)
  for (const { id } of conversations) await curate(scope, [{ kind: 'conversation', id }], now)

  await workspace.change({ retentionDays: 60 })
  await workspace.jumpTo(now)
  await expireBatch(scope, now)
  // Otherwise all of its text would have expired by the time that a later release opens it.
  await workspace.change({ retentionDays: null })
}
