import { expect, test } from 'vitest'
import { withWorkspaceLock } from '@/lib/db/locks'
import { previewCuration } from '@/lib/pipeline/curate'
import { erasePayloads } from '@/lib/recorder/erase'
import { ActingAgent } from '@/test/acting-workspace'
import { columnsHolding } from '@/test/search-store'
import { eventsOfTry, FAILS, WORKS } from '@/test/tries'
import { exportWorkspace } from './export'

/** Each test has an action of its own, because the whole store is searched for its name. */
async function believing(action: string) {
  const ada = await ActingAgent.create()
  await ada.act(
    [1, 2, 3],
    [
      { ...FAILS, action },
      { ...WORKS, action },
    ],
  )
  expect((await ada.workspace.edition()).text).toContain(action)
  return ada
}

function touch(ada: ActingAgent, run: string) {
  return ada.send(run, [{ id: 'late', turn: 1, type: 'TURN_COMMITTED', producer: 'agent', parents: [] }])
}

test('deleting a run shows in the preview, takes its evidence, and with the last takes the action’s name', async () => {
  const ada = await believing('launchkestrel')
  const { workspace } = ada
  const change = { statement: expect.stringContaining('launchkestrel'), before: 'established', after: 'exploring' }
  const preview = await previewCuration(workspace.scope, [await ada.run('day-2')], workspace.now)
  expect(preview.changes).toMatchObject([change])
  expect((await ada.entry()).state).toBe('established')

  expect((await ada.delete(await ada.run('day-2'))).changes).toMatchObject([change])
  expect((await workspace.edition()).text).toBe('')
  expect(await columnsHolding('launchkestrel')).toEqual(
    expect.arrayContaining(['ActionPattern.action', 'Edition.text']),
  )

  await ada.delete(await ada.run('day-1'), await ada.run('day-3'))
  await ada.reach(6)
  expect(await workspace.entries()).toEqual([])
  expect(await columnsHolding('launchkestrel')).toEqual([])
})

test('an export holds packets, their readings and their patterns, until the runs are deleted', async () => {
  const ada = await believing('launchmerlin')
  async function exported(type: string) {
    const rows = []
    for await (const line of exportWorkspace(ada.workspace.scope, ada.workspace.now)) rows.push(JSON.parse(line))
    return rows.filter((row) => row.type === type)
  }
  const { pattern } = await ada.entry()
  expect(await exported('packet')).toMatchObject(Array(6).fill({ decision: 'admitted' }))
  expect((await exported('action-reading')).filter(({ hits }) => hits.includes(pattern))).toHaveLength(3)
  expect(await exported('action-pattern')).toContainEqual(
    expect.objectContaining({ key: pattern, action: 'launchmerlin' }),
  )

  await ada.delete(await ada.run('day-1'), await ada.run('day-2'), await ada.run('day-3'))
  for (const type of ['packet', 'action-reading', 'action-pattern']) expect(await exported(type)).toEqual([])
})

test('erasing a payload takes its turn’s hit and opportunity at once, and for good', async () => {
  const ada = await believing('launchosprey')
  const { changes } = await ada.delete(await ada.payload('day-2', '1 SDK_RETURNED'))
  expect(changes).toMatchObject([{ before: 'established', after: 'exploring' }])
  await ada.reach(6)
  expect((await ada.entry()).window).toEqual({ hits: 2, opportunities: 5 })
  expect(await ada.packets({ run: 'day-2', turn: 1 })).toMatchObject([
    { decision: 'rejected', reason: expect.stringContaining('erased') },
  ])
})

test('erasing every payload that names an action leaves the name nowhere', async () => {
  const ada = await believing('launchheron')
  const payloads = []
  for (const run of ['day-1', 'day-2', 'day-3']) {
    for (const turn of [1, 2]) {
      for (const type of ['PREDICTION_TICKET_ISSUED', 'DISPATCH_ATTEMPTED'])
        payloads.push(await ada.payload(run, `${turn} ${type}`))
    }
  }
  await ada.delete(...payloads)
  expect(await columnsHolding('launchheron')).toEqual([])
})

test('deleting a run takes the evidence that was derived from it', async () => {
  const ada = await ActingAgent.create()
  await ada.send('probes', eventsOfTry(1, { action: 'probe' }))
  await ada.act([1, 2, 3], [{ ...FAILS, derivedFrom: [{ run: 'probes', turn: 1 }] }])
  expect((await ada.delete(await ada.run('probes'))).changes).toMatchObject([{ before: 'established', after: null }])
  await ada.reach(6)
  expect((await ada.packets()).map(({ decision }) => decision)).toEqual(Array(3).fill('quarantined'))
  expect(await ada.workspace.entries()).toEqual([])
})

test('retention erases the words and keeps the counts', async () => {
  const ada = await believing('launchplover')
  const { scope, now } = ada.workspace
  const erasing = { runId: (await ada.run('day-1')).id, sequences: [1, 2, 3, 4, 5, 6], cause: 'retention' as const }
  await withWorkspaceLock(scope, () => erasePayloads(scope, erasing, now))
  await ada.workspace.change({ minRate: 0.021 })
  await ada.reach(6)
  expect(await ada.entry()).toMatchObject({ state: 'established', window: { hits: 3, opportunities: 6 } })
  expect(await ada.packets({ run: 'day-1', turn: 1 })).toMatchObject([
    { decision: 'admitted', packet: { prediction: { expectedEffect: null } } },
  ])
})

test('deleting a verdict takes that day’s hits, keeps their opportunities, and makes no counter-example', async () => {
  const ada = await believing('launchavocet')
  const verdict = (await ada.workspace.passes())[1]?.verdicts[0]
  const { changes } = await ada.delete({ kind: 'verdict', id: verdict?.id })
  expect(changes).toMatchObject([{ before: 'established', after: 'exploring' }])

  await touch(ada, 'day-2')
  await ada.reach(6)
  const { pattern, window } = await ada.entry()
  expect(window).toEqual({ hits: 2, opportunities: 6 })
  expect((await ada.packets({ pattern, outcome: 'miss' })).map(({ turn }) => turn)).toEqual([2, 2, 2])
})

test('deleting an entry takes it out of every edition, and only later turns start it again', async () => {
  const ada = await believing('launchdunlin')
  const { workspace } = ada
  const fails = { ...FAILS, action: 'launchdunlin' }
  await ada.send('unjudged', eventsOfTry(1, fails))
  expect(await columnsHolding('launchdunlin')).toContain('Edition.text')
  const { changes } = await ada.delete({ kind: 'entry', id: (await ada.entry()).id })
  expect(changes).toMatchObject([{ before: 'established', after: null }])
  expect((await columnsHolding('launchdunlin')).filter((place) => place.startsWith('Edition'))).toEqual([])

  await touch(ada, 'day-1')
  await ada.reach(6)
  expect(await workspace.entries()).toEqual([])
  await ada.act([6], [fails])
  expect(await ada.entry()).toMatchObject({ state: 'exploring', firstDay: '2026-03-06' })
})

test('deleting an agent takes its packets and its actions’ names', async () => {
  const ada = await believing('launchcurlew')
  await ada.delete({ kind: 'agent', id: (await ada.workspace.agent()).id })
  expect(await columnsHolding('launchcurlew')).toEqual([])
})
