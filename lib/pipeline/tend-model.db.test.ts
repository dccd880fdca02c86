import { describe, expect, test, vi } from 'vitest'
import { db } from '@/lib/db/client'
import { changeConnection } from '@/lib/models/connection-store'
import { FAILURE_MESSAGES } from '@/lib/models/failure'
import { answering, asksForProbes, present, probeFor } from '@/test/observer-script'
import { observedByModel } from '@/test/scripted-observer'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { changeAgent } from './change-agent'
import { cancelHistory, estimateHistory, modelObserverStatus, requestHistory } from './model-history'
import { retryModelNow, tendModel } from './tend-model'

const IMPORTED = `The archive is behind the north pier. ${PLAIN}`
const outcomes = async ({ cycles }) => (await cycles()).map(({ outcome }) => outcome)
const post = ({ workspace }, reply = PLAIN) => workspace.post(conversation(exchange(reply)), { ended: true })

describe('a model that fails', () => {
  test.each([
    ['not-json', 'Nothing to report.'],
    ['empty', '<think>Let me see.</think>'],
    ['cut-off', { text: '{"notes": [', ending: 'length' }],
    ['wrong-shape', '{}'],
  ])('with %s gives a failed cycle and no reading', async (cause, answer) => {
    const setting = await observedByModel()
    setting.server.script = (request) => (asksForProbes(request) ? { json: { probes: [] } } : answer)
    await post(setting)
    await setting.settle()
    expect(await setting.cycles()).toMatchObject([{ outcome: 'failed', cause: FAILURE_MESSAGES[cause] }])
    const agentId = (await setting.workspace.agent()).id
    expect(await db().reading.count({ where: { agentId, observer: 'model' } })).toBe(0)
  })

  test('is given three cycles for a window, which a steward can then ask for again', async () => {
    const setting = await observedByModel()
    setting.server.script = () => 'No.'
    await post(setting)
    for (const _ of [1, 2, 3, 4, 5]) await setting.wait(3600)
    expect(await outcomes(setting)).toEqual(['failed', 'failed', 'failed'])

    setting.server.script = (request) =>
      `<think>Hm.</think>\`\`\`json\n{"${asksForProbes(request) ? 'probes' : 'notes'}": []}\n\`\`\``
    expect(await setting.askForHistory()).toMatchObject({ replies: 1 })
    await setting.settle()
    expect(await outcomes(setting)).toContain('null')
  })

  test('in its server is asked once for all conversations, and at once when a steward says so', async () => {
    const setting = await observedByModel()
    const { scope, workspace, server } = setting
    server.script = () => ({ status: 429, headers: { 'retry-after': '50' } })
    for (const _ of [1, 2, 3]) await post(setting)
    await setting.settle()
    expect(server.requests).toHaveLength(1)
    const { retry } = await modelObserverStatus(scope, await workspace.agent(), workspace.now)
    expect(retry).toEqual({ at: '2026-05-10T12:01:00.000Z', cause: FAILURE_MESSAGES['rate-limited'] })

    server.script = answering({})
    await retryModelNow(scope, workspace.now)
    await setting.settle()
    expect(await outcomes(setting)).toEqual(['failed', 'null', 'null', 'null'])
  })

  test.each([
    ['600', '2026-05-10T12:10:00.000Z'],
    ['86400', '2026-05-10T13:00:00.000Z'],
  ])('with a Retry-After of %s is left alone until %s', async (seconds, at) => {
    const setting = await observedByModel()
    const { scope, workspace, server } = setting
    server.script = () => ({ status: 429, headers: { 'retry-after': seconds } })
    await post(setting)
    await setting.settle()
    await setting.wait(300)
    expect(server.requests).toHaveLength(1)
    expect(await modelObserverStatus(scope, await workspace.agent(), workspace.now)).toMatchObject({ retry: { at } })
  })

  test('a spent budget sends nothing, and the window waits for the next day', async () => {
    const setting = await observedByModel({ dailyTokens: 1000 })
    await setting.hear(PLAIN)
    await setting.wait(3600)
    expect(await setting.cycles()).toMatchObject([{ outcome: 'failed', cause: FAILURE_MESSAGES.budget }])
    expect(setting.server.requests).toEqual([])
    await changeConnection(setting.scope, { limits: { dailyTokens: 100_000 } })
    await setting.wait(12 * 3600)
    expect(await outcomes(setting)).toEqual(['failed', 'null'])
  })
})

describe('a slow model', () => {
  test('holds the pass for fifteen minutes, and what it reads later still counts', async () => {
    const setting = await observedByModel()
    const { workspace, server } = setting
    await post(setting, SORRY)
    await workspace.runUntil('2026-05-11T03:14:59Z')
    expect(await workspace.passes()).toEqual([])
    await workspace.runUntil('2026-05-11T03:15:00Z')
    expect(await workspace.history('apologizes')).toEqual(['2026-05-10 exploring'])

    server.script = answering({ notes: [present('hedges', 'opens at ten')] })
    await setting.settle()
    expect(await workspace.history('hedges')).toEqual(['2026-05-10 exploring'])
  })

  test('holds nothing once it is switched off', async () => {
    const setting = await observedByModel()
    await post(setting)
    await changeConnection(setting.scope, { limits: { observes: false } })
    await setting.settle()
    await setting.workspace.runUntil('2026-05-11T03:00:00Z')
    expect(await setting.workspace.passes()).toHaveLength(1)
    expect(setting.server.requests).toEqual([])
  })

  test('waits in a queue of its own for each agent, while the built-in observer goes on', async () => {
    const { server, workspace, scope } = await observedByModel()
    server.script = () => new Promise(() => {})
    const say = async (agent: string, id: string) => {
      await workspace.post(conversation(exchange(SORRY), id, agent), { ended: true })
      await workspace.jumpTo(workspace.now)
    }
    await say('ada', 'first')
    await say('bo', 'first')
    const queues = await db().$queryRaw`
      SELECT DISTINCT queue_name AS name FROM graphile_worker.jobs WHERE task_identifier = 'tend-model'`
    for (const name of ['ada', 'bo'])
      expect(queues).toContainEqual({ name: `model:${(await workspace.agent(name)).id}` })

    const stopping = new AbortController()
    const hanging = tendModel(scope, (await workspace.agent()).id, () => workspace.now, stopping.signal)
    await vi.waitFor(() => expect(server.requests).toHaveLength(1), 30_000)
    await say('ada', 'second')
    stopping.abort()
    await hanging
    const noted = { observer: 'built_in', outcome: 'noted' }
    expect(await workspace.cycles()).toMatchObject([noted, noted])
    expect(await modelObserverStatus(scope, await workspace.agent(), workspace.now)).toMatchObject({ live: 2 })
  })
})

test.each(['withdraws the request', 'switches the observer off', 'pauses the agent'])(
  'history is not sent a second time once a steward %s',
  async (act) => {
    const setting = await observedByModel()
    const { scope, workspace, server } = setting
    await workspace.import(habit(IMPORTED, ['2026-05-09']))
    const agent = await workspace.agent()
    await setting.askForHistory()
    server.script = async () => {
      if (act === 'withdraws the request') await cancelHistory(scope, agent)
      if (act === 'switches the observer off') await changeConnection(scope, { limits: { observes: false } })
      if (act === 'pauses the agent') await changeAgent(scope, agent, { paused: true }, workspace.now)
      return { json: { probes: [], notes: [] } }
    }
    await setting.settle()
    expect(server.requests.map(asksForProbes)).toEqual([true])
  },
)

describe('imports', () => {
  test('reach the model neither as a window, nor as a lead-in, nor as a probe’s hit, until they are asked for', async () => {
    const setting = await observedByModel()
    const { workspace, server, hear, notePrompts } = setting
    const begun = [...exchange(IMPORTED, '2026-05-10T11:50:00Z'), { role: 'user', content: 'Is the north pier far?' }]
    await workspace.import([conversation(begun, 'c')])
    const probing = { probes: [probeFor('archive')] }
    await hear(conversation([...begun, { role: 'assistant', content: `${PLAIN} ${PLAIN}` }], 'c'), probing)
    expect(notePrompts()).toHaveLength(1)
    expect(server.requests.filter(({ prompt }) => prompt.includes('north pier'))).toEqual([])

    expect(await setting.askForHistory()).toMatchObject({ conversations: 1, replies: 1 })
    await setting.settle()
    await hear(PLAIN, probing)
    expect(notePrompts().map((prompt) => prompt.includes('behind the north pier'))).toEqual([false, true, true])
  })

  test('are read as far as the accepted estimate goes, once', async () => {
    const setting = await observedByModel()
    const { workspace, scope, notePrompts } = setting
    const first = await workspace.import(habit(IMPORTED, daysFrom('2026-05-01', 4)))
    await workspace.import(habit(PLAIN, ['2026-05-09']))
    const agent = await workspace.agent()
    const choice = { since: '2026-05-03', import: first.id }
    const estimate = await estimateHistory(scope, agent, choice)
    expect(estimate).toMatchObject({ conversations: 2, replies: 2 })
    await expect(requestHistory(scope, agent, { tokens: estimate.tokens }, workspace.now)).rejects.toThrow(/estimate/)

    await setting.askForHistory(choice)
    await setting.settle()
    expect(await setting.cycles()).toMatchObject([{ replayed: true }, { replayed: true }])
    expect(await setting.askForHistory(choice)).toMatchObject({ replies: 0 })

    await setting.askForHistory()
    expect(await modelObserverStatus(scope, agent, workspace.now)).toMatchObject({ requested: 3 })
    await cancelHistory(scope, agent)
    await setting.wait(600)
    expect(notePrompts()).toHaveLength(2)
    expect(await estimateHistory(scope, agent, {})).toMatchObject({ replies: 3 })
  })
})
