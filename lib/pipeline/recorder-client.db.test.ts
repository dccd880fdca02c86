// ethogram/client against the server's own code.
import { Annotation, END, START, StateGraph } from '@langchain/langgraph'
import { expect, test } from 'vitest'
import { errorResponse } from '@/app/api/_http/respond'
import { handoffNode } from '@/lib/client/sdk'
import { HANDOFF_PRODUCER } from '@/lib/client/sdk/events'
import { Bench } from '@/lib/client/sdk/recorder/testing/bench'
import { findRun } from '@/lib/recorder/runs'
import { readSnapshot } from '@/lib/recorder/snapshot/store'
import { readRun } from '@/lib/recorder/views'
import { TestWorkspace } from '@/test/workspace'
import { recordEvents } from './record-events'

const State = Annotation.Root({ claim: Annotation() })

async function connect() {
  const workspace = await TestWorkspace.create('2026-05-12T12:00:00Z')
  const { scope, now } = workspace
  const fetch = (url, { body }) => {
    const answer = url.endsWith('/snapshot')
      ? workspace.agent().then((agent) => readSnapshot(scope, agent))
      : recordEvents(scope, { agent: 'ada', run: 'run', ...JSON.parse(body) }, now)
    return answer.then((value) => Response.json(value), errorResponse)
  }
  const bench = new Bench()
  const recorder = bench.recorder({ fetch })
  const stored = async () => readRun(await findRun(scope, await workspace.agent(), 'run'))
  async function shipped() {
    expect(await recorder.flush(50_000), bench.errors.join()).toBe(true)
    return stored()
  }
  return { bench, recorder, stored, shipped }
}

function graphOf(recorder, describe) {
  const work = recorder.action('work', async () => 'success', { expect: 'It works', check: () => true })
  return new StateGraph(State)
    .addNode('work', async () => ({ claim: await work() }))
    .addNode('handoff', handoffNode(recorder, describe))
    .addEdge(START, 'work')
    .addEdge('work', 'handoff')
    .addEdge('handoff', END)
    .compile()
}

test('14.2 the graph node cannot certify success', async () => {
  const { recorder, shipped } = await connect()
  const boast = ({ claim }) => ({ summary: claim, to: 'reviewer', outcome: claim, type: 'SCORECARD_ISSUED' })
  expect(await graphOf(recorder, boast).invoke({})).toEqual({ claim: 'success' })

  const { outcome, turns, asides } = await shipped()
  expect(turns).toMatchObject([{ verified: true, state: 'supported' }])
  expect(asides.map(({ type, producer, payload }) => [type, producer, payload])).toEqual([
    ['HANDOFF_EMITTED', HANDOFF_PRODUCER, { summary: 'success', to: 'reviewer' }],
  ])
  expect(outcome).toBe('open')
  expect((await recorder.snapshot()).observationStatus.graphHandoff).toBe('observed')
})

test('14.2 the graph node cannot certify success, even by a scorecard in its name', async () => {
  const { bench, recorder, stored } = await connect()
  recorder.scorecard({ outcome: 'success' }, HANDOFF_PRODUCER)
  await graphOf(recorder).invoke({})
  expect(await recorder.flush(50_000)).toBe(false)
  expect(bench.onDisk()).toMatchObject([{ type: 'SCORECARD_ISSUED' }])
  expect(await stored()).toMatchObject({ outcome: 'open', counts: { verified: 1 } })
})

test.each(['success', 'failure'])('14.5.2 a graph handoff does not change success: %s stands', async (outcome) => {
  const { recorder, shipped } = await connect()
  recorder.scorecard({ outcome })
  expect((await shipped()).outcome).toBe(outcome)
  await graphOf(recorder, { summary: 'All is well' }).invoke({})
  await graphOf(recorder, () => JSON.parse('{')).invoke({})
  const run = await shipped()
  expect(run.asides.filter(({ type }) => type === 'HANDOFF_EMITTED')).toHaveLength(2)
  expect(run.outcome).toBe(outcome)
})

test('the server takes whatever an action is given or gives, and there is no snapshot before that', async () => {
  const { bench, recorder, shipped } = await connect()
  expect([await recorder.snapshot(), bench.errors]).toEqual([null, []])
  const cycle = {}
  cycle.self = cycle
  const values = [
    undefined,
    cycle,
    [1n, Number.NaN, -0, 1e308],
    JSON.parse('{"__proto__": "\\u0000 \\ud83d", "toJSON": 1}'),
    '\u0001'.repeat(1_000_000),
    Buffer.alloc(2_900_000),
    Array.from({ length: 500 }).reduce((inner) => ({ inner }), 0),
  ]
  const echo = recorder.action('echo\n', (value) => value, { expect: (value) => value, check: () => true })
  for (const value of values) {
    recorder.turn((turn) => {
      turn.observed('', value, value)
      expect(echo(value) === value).toBe(true)
    })
  }
  expect((await shipped()).turns).toMatchObject(values.map(() => ({ verified: true, closed: true, problems: [] })))
})
