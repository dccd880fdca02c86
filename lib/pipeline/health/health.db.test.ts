import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { conversation, daysFrom, exchange, habit, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { changeAgent } from '../change-agent'
import { readHealth, readSurvey } from './health'
import { readMetrics } from './metrics'

const healthAt = (workspace: TestWorkspace, time: string) => readHealth(workspace.scope, new Date(time))

test('a pass is scheduled, then overdue while no worker observes its day, then done', async () => {
  const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
  await workspace.post(conversation(exchange(SORRY)))
  const next = { day: '2026-05-10', dueAt: '2026-05-11T03:00:00.000Z' }

  const waiting = await healthAt(workspace, '2026-05-11T03:29:00Z')
  expect(waiting.passes).toEqual([{ agent: 'ada', last: null, next, state: 'scheduled' }])
  expect(waiting.backlog).toMatchObject({ waiting: 1, running: 0, toObserve: 1, toReplay: 0 })

  const late = await healthAt(workspace, '2026-05-11T06:00:00Z')
  expect(late.findings.map(({ title }) => title)).toContain('The pass of ada for 2026-05-10 is overdue by 3 hours')
  expect(late.organs.innerEye.lagSeconds).toBeGreaterThan(17 * 3600)

  await workspace.jumpTo('2026-05-11T06:00:00Z')
  const done = await healthAt(workspace, '2026-05-11T06:00:00Z')
  expect(done.passes).toMatchObject([{ last: { day: '2026-05-10', ranAt: '2026-05-11T06:00:00.000Z' }, state: 'idle' }])
  expect(done.backlog.toObserve).toBe(0)
})

test('text that a paused agent keeps past the retention period is warned of, until it is observed', async () => {
  const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z', { retentionDays: 1 })
  const pause = async (paused) => changeAgent(workspace.scope, await workspace.agent(), { paused }, workspace.now)
  const warningAt = async (time) => (await healthAt(workspace, time)).findings.find(({ key }) => key === 'retention')
  await workspace.post(conversation(exchange(SORRY)))
  await pause(true)
  expect(await warningAt('2026-05-11T23:00:00Z')).toBeUndefined()
  expect((await warningAt('2026-05-12T01:00:00Z')).title).toBe('The text of 2 turns is kept past the retention period')

  await pause(false)
  await workspace.jumpTo('2026-05-12T04:00:00Z')
  expect(await warningAt('2026-05-12T04:00:00Z')).toBeUndefined()
})

test('the organs count what was checked and observed, in the caller’s workspace alone', async () => {
  const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
  await workspace.import(habit(SORRY, daysFrom('2026-05-01', 3)))
  const { organs } = await readHealth(workspace.scope, workspace.now)
  expect(organs.inquisitor.quotes).toBe((await workspace.notes()).flatMap(({ evidence }) => evidence).length)
  expect(organs.innerEye.cycles[0]).toMatchObject({ observer: 'built_in', noted: 3, failed: 0 })

  const other = await readHealth((await TestWorkspace.create(workspace.now)).scope, workspace.now)
  expect(other).toMatchObject({ passes: [], backlog: { waiting: 0 }, organs: { inquisitor: { quotes: 0 } } })
})

test('only the instance’s owner is told of the instance', async () => {
  const { scope, now } = await TestWorkspace.create(new Date())
  const as = (actor) => ({ ...scope, actor: { name: 'someone', ...actor } })
  const owner = as({ role: 'steward', ownsInstance: true })
  expect((await readHealth(owner, now)).instance.store.bytes).toBeGreaterThan(1e6)
  expect(await readMetrics(owner, now)).toContain('ethogram_store_bytes')

  for (const role of ['steward', 'watcher']) {
    expect((await readHealth(as({ role }), now)).instance).toBeNull()
    await expect(readMetrics(as({ role }), now)).rejects.toThrow('Only the instance’s owner')
  }
  await expect(readHealth(as({ role: 'agent' }), now)).rejects.toThrow('permission')
})

test('a job that is parked in any workspace is in the survey and the metrics, under that workspace', async () => {
  const [own, other] = [await TestWorkspace.create(new Date()), await TestWorkspace.create(new Date())]
  const { workspaceId } = other.scope
  const failure = { failures: 5, cause: 'TypeError', failedAt: own.now }
  await db().failingJob.create({ data: { name: 'file-spans', subjectId: workspaceId, workspaceId, ...failure } })
  const owner = { ...own.scope, actor: { ...own.scope.actor, ownsInstance: true } }

  const key = `parked:file-spans:${workspaceId}`
  expect((await readSurvey(owner, own.now)).findings).toContainEqual(expect.objectContaining({ key, level: 'problem' }))
  const metrics = await readMetrics(owner, own.now)
  expect(metrics).toContain(`ethogram_jobs{workspace="${workspaceId}",state="parked"} 1`)
  expect(metrics).toContain(`ethogram_jobs{workspace="${owner.workspaceId}",state="parked"} 0`)
  expect((await readHealth(owner, own.now)).failingJobs).toEqual([])
})
