import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { changeAgent } from '@/lib/pipeline/change-agent'
import { previewExpiry } from '@/lib/pipeline/change-settings'
import { expireText } from '@/lib/pipeline/expire-text'
import { changeMirror } from '@/lib/pipeline/mirror'
import { loadRecords } from '@/lib/recorder/turn-store'
import { readRates } from '@/lib/research/rates'
import { ActingAgent } from '@/test/acting-workspace'
import { RecorderWorkspace } from '@/test/recorder-workspace'
import { aside, turnOf } from '@/test/runs'
import { ScriptedModel } from '@/test/scripted-model'
import { columnsHolding } from '@/test/search-store'
import { eventsOfTries, FAILS, WORKS } from '@/test/tries'
import { listDeletions } from '../log'
import { expireBatch } from './expire'

const newMarker = () => `marker-${randomUUID().slice(0, 8)}`
const logOf = async ({ scope }) => (await listDeletions(scope, { limit: 9 })).items.map(({ counts }) => counts)

function turnAbout(turn: number, word: string, at?: string) {
  const afterstate = { payload: { summary: `It showed ${word}.` }, frame: { screen: word } }
  return turnOf(turn, { afterstate }).map((event) => ({ ...event, at }))
}

test('payloads and frames go by their day of arrival in the workspace’s zone, and the chain still verifies', async () => {
  const [old, late, elsewhere] = [newMarker(), newMarker(), newMarker()]
  const [ada, other] = [await RecorderWorkspace.create(), await RecorderWorkspace.create()]
  const { workspace, scope } = ada
  await other.send(turnAbout(1, elsewhere))
  await workspace.change({ timeZone: 'Asia/Tokyo' })
  await workspace.jumpTo('2026-03-02T23:59:59+09:00')
  await ada.send([aside('report', 'SESSION_REPORTED', { focus: old }), ...turnAbout(1, old)])
  await workspace.jumpTo('2026-03-03T00:00:00+09:00')
  await ada.send(turnAbout(2, late, '2026-01-01T00:00:00Z'))
  const { length, head } = await ada.run()
  expect(await columnsHolding(old)).toEqual(['RunFrame.json', 'RunPayload.json', 'RunTurn.record'])

  await workspace.jumpTo('2026-03-13T23:59:59+09:00')
  expect(await previewExpiry(scope, { retentionDays: 11 }, ada.now)).toMatchObject({ payloads: 0 })
  expect(await previewExpiry(scope, { retentionDays: 10 }, ada.now)).toMatchObject({ payloads: 10 })
  expect(await expireBatch(scope, ada.now)).toBe(false)
  await workspace.change({ retentionDays: 10 })
  expect(await expireBatch(scope, ada.now)).toBe(true)

  expect(await columnsHolding(old)).toEqual([])
  for (const kept of [late, elsewhere]) expect(await columnsHolding(kept)).toContain('RunFrame.json')
  expect(await ada.verify({ frames: true }, { length, head })).toMatchObject({ whole: true })
  expect((await ada.pack()).filter((line) => line.includes('"cause":"retention"'))).toHaveLength(1)
  expect(await loadRecords((await ada.run()).id)).toMatchObject([
    { live: true, verified: true, state: 'unknown', erased: 9 },
    { live: true, verified: true, state: 'supported', erased: 0 },
  ])
  expect(await logOf(ada)).toEqual([{ payload: 10 }])

  await ada.send(turnAbout(1, old))
  expect(await columnsHolding(old)).toEqual([])
})

test('what was learnt from a run stays, and a turn waits for the critic', async () => {
  const ada = await ActingAgent.create()
  const { workspace } = ada
  const { scope } = workspace
  const pause = async (paused: boolean) => changeAgent(scope, await workspace.agent(), { paused }, workspace.now)
  const learnt = async () => ({
    decisions: (await ada.packets()).map(({ decision, reading }) => ({ decision, reading })),
    history: (await ada.entry()).history,
    edition: (await workspace.edition()).text,
    rates: await readRates(scope, await workspace.agent(), {}),
  })
  await ada.act([1, 2, 3], [FAILS, WORKS])
  await pause(true)
  await ada.send('unjudged', eventsOfTries([FAILS]))
  await ada.reach(9)
  await workspace.change({ retentionDays: 1 })
  await expireBatch(scope, workspace.now)
  expect(await logOf(workspace)).toEqual([{ payload: 36 }])

  await pause(false)
  await ada.reach(9)
  const before = await learnt()
  expect(before.decisions.map(({ decision }) => decision)).toEqual(Array(7).fill('admitted'))
  expect(before.edition).toContain('“deploy”')
  await expireBatch(scope, workspace.now)
  expect(await logOf(workspace)).toEqual([{ payload: 42 }])
  await workspace.change({ promotionDays: 4 })
  await workspace.change({ promotionDays: 3 })
  await ada.reach(9)
  expect(await learnt()).toEqual(before)
})

test('a batch is bounded, and the record of an erasure never expires', async () => {
  const ada = await RecorderWorkspace.create()
  const reports = (count: number) => Array.from({ length: count }, (_, id) => aside(`${id}`, 'SESSION_REPORTED', {}))
  const expireOn = async (day: string) => {
    await ada.workspace.jumpTo(`${day}T12:00:00Z`)
    return expireBatch(ada.scope, ada.now)
  }
  await ada.workspace.change({ retentionDays: 1 })
  await ada.send(reports(201))
  await expireOn('2026-03-04')
  expect(await logOf(ada)).toEqual([{ payload: 200 }])
  await expireOn('2026-03-04')

  for (let run = 0; run < 21; run += 1) await ada.send(reports(1), `short ${run}`)
  await expireOn('2026-03-06')
  expect(await logOf(ada)).toEqual([{ payload: 20 }, { payload: 201 }])
  expect([await expireOn('2026-03-06'), await expireOn('2027-03-06')]).toEqual([true, false])
  expect(await ada.verify()).toMatchObject({ whole: true })
})

test('the mirror is told of an erasure', async () => {
  const ada = await RecorderWorkspace.create()
  const { scope, workspace } = ada
  await ada.send(turnOf(1))
  const collector = await ScriptedModel.start()
  onTestFinished(() => collector.close())
  await changeMirror(scope, { url: collector.url }, ada.now)
  await workspace.jumpTo('2026-03-05T12:00:00Z')
  await workspace.change({ retentionDays: 1 })
  expect(await ada.jobs()).not.toContain('drain-mirror')
  await expireText(scope, ada.now)
  expect(await ada.jobs()).toContain('drain-mirror')
  await changeMirror(scope, null, ada.now)
})
