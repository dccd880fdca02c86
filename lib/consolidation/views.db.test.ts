import { expect, test } from 'vitest'
import { previewSettings } from '@/lib/pipeline/change-settings'
import { conversation, daysFrom, exchange, habit, PLAIN, QUESTION, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { summariseAgent } from './agent-summary'
import { listCounterExamples } from './counter-examples'
import { editionChange } from './edition-change'
import { listEntries } from './entry-views'
import { previewPasses } from './pass-views'

const NOW = '2026-05-20T12:00:00Z'
const SHORT_LIVED = { staleDays: 2, removalDays: 4, lapseDays: 2 }
const DAYS = daysFrom('2026-05-01', 10)
const HISTORY = DAYS.flatMap((day, index) => habit(index < 3 || index === 8 ? SORRY : PLAIN, [day]))

test('the entries as of a day are those that a history ending on that day would have', async () => {
  const [whole, growing] = [await TestWorkspace.create(NOW, SHORT_LIVED), await TestWorkspace.create(NOW, SHORT_LIVED)]
  await whole.import(HISTORY)
  const comparable = (entries) => entries.map(({ id: _, quote, ...entry }) => ({ ...entry, at: quote.occurredAt }))
  const states = []
  for (const [index, asOf] of DAYS.entries()) {
    await growing.import([HISTORY[index]])
    const { items } = await listEntries(whole.scope, await whole.agent(), { limit: 10, asOf })
    expect(comparable(items)).toEqual(comparable(await growing.entries()))
    states.push(items[0].state)
  }
  expect(new Set(states)).toEqual(new Set(['exploring', 'established', 'fading', 'removed']))
})

test('tonight’s preview is what the pass then decides, and believes nothing early', async () => {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.import(habit(SORRY, daysFrom('2026-05-18', 3)))
  const { passes } = await previewPasses(workspace.scope, await workspace.agent(), workspace.now)
  expect(passes).toMatchObject([{ day: '2026-05-20', verdicts: [{ kind: 'established' }], probed: [{ probes: 1 }] }])
  expect((await workspace.edition()).entries).toEqual([])
  await workspace.runFor(86_400)
  expect((await workspace.passes()).slice(-1)).toEqual(passes)
})

test('an undated import shows what was seen, as not yet weighed', async () => {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.import([SORRY, PLAIN].map((reply) => conversation(exchange(reply))))
  expect(await workspace.entries()).toEqual([])
  expect(await summariseAgent(workspace.scope, await workspace.agent(), workspace.now)).toMatchObject({
    replies: 2,
    unreviewed: [{ pattern: 'apologizes', hits: 1, opportunities: 2, quote: { role: 'self' } }],
  })
})

test('the edition is compared with the night before, whether that was replayed or served', async () => {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.import(habit(SORRY, daysFrom('2026-05-17', 4)))
  const change = async () => editionChange(workspace.scope, await workspace.agent())
  const first = await change()
  expect(first).toMatchObject({
    edition: { entries: [{ hits: 3 }] },
    previous: { id: null, day: '2026-05-18', entries: [] },
  })
  await workspace.runFor(86_400)
  expect(await change()).toMatchObject({ edition: { entries: [{ hits: 4 }] }, previous: first.edition })
})

test('counter-examples are the misses of an entry’s own life, newest first, in pages', async () => {
  const workspace = await TestWorkspace.create(NOW, SHORT_LIVED)
  await workspace.import(HISTORY)
  const { id } = (await workspace.entries()).find(({ state }) => state === 'removed')
  const first = await listCounterExamples(workspace.scope, id, { limit: 3 })
  const second = await listCounterExamples(workspace.scope, id, { limit: 3, cursor: first.next })
  expect([...first.items, ...second.items].map(({ day }) => day)).toEqual(DAYS.slice(3, 7).reverse())
  expect(second).toMatchObject({ next: null, items: [{ prompt: { quote: QUESTION }, reply: { quote: PLAIN } }] })
})

test('a change of settings can be previewed without being made', async () => {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.import(habit(SORRY, DAYS.slice(0, 3)))
  expect(await previewSettings(workspace.scope, { decayClock: 'calendar' }, workspace.now)).toMatchObject([
    { agent: 'ada', pattern: 'apologizes', before: 'established', after: 'fading' },
  ])
  expect((await workspace.entries())[0].state).toBe('established')
})
