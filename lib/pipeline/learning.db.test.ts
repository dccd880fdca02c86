// From an agent's own code, wrapped by ethogram/client, to what that agent is told. The settings are the defaults.
import { expect, onTestFinished, test } from 'vitest'
import { errorResponse } from '@/app/api/_http/respond'
import type { Recorder } from '@/lib/client/sdk'
import { Bench } from '@/lib/client/sdk/recorder/testing/bench'
import { changeConnection } from '@/lib/models/connection-store'
import { readSnapshot } from '@/lib/recorder/snapshot/store'
import { ActingAgent } from '@/test/acting-workspace'
import { ScriptedModel } from '@/test/scripted-model'
import { columnsHolding } from '@/test/search-store'
import { beginChat } from './chat'

const STATEMENT = 'Expects “deploy” to succeed when it fails'
/** It is in every text that the agent records, apart from the action's name. */
const MARKER = 'wryneck'

function deployOf(recorder: Recorder) {
  let live = `${MARKER} 1`
  function deploy(version: string, works: boolean) {
    if (!works) throw new Error(`The ${MARKER} port is taken`)
    live = version
    return `${MARKER} is up`
  }
  return recorder.action('deploy', deploy, {
    expect: (version) => `${version} is live`,
    falsifier: `An older ${MARKER} answers`,
    by: `${MARKER} planner`,
    look: () => live,
    check: (seen, { args }) => ({ holds: seen === args[0], reason: `Saw ${seen}` }),
  })
}

/** One run on each day, with a try for each outcome, and then the last day's night. */
async function work(ada: ActingAgent, from: number, to: number, outcomes: boolean[], wrap = deployOf) {
  for (let day = from; day <= to; day++) {
    await ada.reach(day)
    const run = `${MARKER}-${day}`
    const fetch = (_, { body }) => ada.send(run, JSON.parse(body).events).then((r) => Response.json(r), errorResponse)
    const bench = new Bench()
    const recorder = bench.recorder({ run, fetch })
    const deploy = wrap(recorder)
    for (const [place, works] of outcomes.entries()) {
      const attempt = () => deploy(`${MARKER} ${place + 2}`, works)
      if (works) attempt()
      else expect(attempt).toThrow('port is taken')
    }
    expect(await recorder.flush(50_000), bench.errors.join()).toBe(true)
  }
  await ada.reach(to + 1)
}

test('an agent that keeps mispredicting deploy is told so, and the belief fades when it stops', async () => {
  const ada = await ActingAgent.create()
  const told = async () => (await ada.workspace.edition()).text.split('\n').slice(1)
  await work(ada, 1, 2, [false, true, true])
  expect([(await ada.entry()).state, await told()]).toEqual(['exploring', []])
  await work(ada, 3, 3, [false, true, true])
  expect(await told()).toEqual([`- ${STATEMENT}: 33% of tries expected to succeed (3 of 9).`])

  await work(ada, 4, 16, [true])
  expect((await ada.entry()).state).toBe('established')
  await work(ada, 17, 17, [true])
  expect(await told()).toEqual([`- ${STATEMENT}: fading; it was 33% of tries expected to succeed (3 of 9).`])
})

test('no text of a payload crosses the wall, and no belief or decision of the critic is in the snapshot', async () => {
  const ada = await ActingAgent.create()
  const { workspace } = ada
  const { scope } = workspace
  await work(ada, 1, 3, [false, true])
  const [{ packet, reason }] = await ada.packets()
  expect(packet.prediction).toMatchObject({ expectedEffect: `${MARKER} 2 is live` })

  const model = await ScriptedModel.start()
  onTestFinished(() => model.close())
  model.script = () => 'I would check first.'
  await changeConnection(scope, { server: model.connection, limits: { observes: false } })
  const chat = await beginChat(scope, 'ada', { message: 'How do your deploys go?' }, () => workspace.now)
  await chat.run(() => undefined, new AbortController().signal)
  expect(model.requests).toHaveLength(4)
  for (const { system, body } of model.requests) {
    expect(system).toContain(STATEMENT)
    for (const hidden of [MARKER, reason]) expect(JSON.stringify(body)).not.toContain(hidden)
  }

  const tables = new Set((await columnsHolding(MARKER)).map((place) => place.split('.')[0]))
  expect([...tables]).toEqual(['Run', 'RunEvent', 'RunPayload', 'RunTurn'])
  const snapshot = JSON.stringify(await readSnapshot(scope, await workspace.agent()))
  expect(snapshot).toContain('deploy')
  for (const hidden of [STATEMENT, reason, (await ada.entry()).pattern]) expect(snapshot).not.toContain(hidden)
})

test('an action with no check is rated on all its tries, and not on its failures alone', async () => {
  const ada = await ActingAgent.create()
  const unchecked = (recorder: Recorder) => {
    const deploy = (_: string, works: boolean) => {
      if (!works) throw new Error('The port is taken')
      return 'It is up'
    }
    return recorder.action('deploy', deploy, { expect: 'It is live' })
  }
  await work(ada, 1, 1, [true, false, true, true], unchecked)
  expect(await ada.entry()).toMatchObject({ statement: STATEMENT, window: { hits: 1, opportunities: 4 } })
})
