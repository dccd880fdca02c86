// Real workers in this process, on a database of their own.

import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { log } from '@/lib/common/log'
import { db, disconnect } from '@/lib/db/client'
import { ensureStoreId } from '@/lib/db/identity'
import { migrate } from '@/lib/db/migrate'
import { saveTallies } from '@/lib/db/tally-store'
import { changeConnection } from '@/lib/models/connection-store'
import { FAILURES_BEFORE_PARKING, retryJobs } from '@/lib/pipeline/failing-jobs'
import { readHealth } from '@/lib/pipeline/health/health'
import { releaseDeadWorkers } from '@/lib/pipeline/heartbeat'
import { enqueue } from '@/lib/pipeline/jobs'
import { listLifetimes } from '@/lib/pipeline/lifetimes'
import { tendAt } from '@/lib/pipeline/schedule'
import { tendAgent } from '@/lib/pipeline/tend'
import { answering, asksForNotes } from '@/test/observer-script'
import { plantFault } from '@/test/planted-fault'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, exchange, SORRY } from '@/test/talk'
import { type ThrowawayDatabase, throwawayDatabase } from '@/test/throwaway-database'
import { TestWorkspace } from '@/test/workspace'
import { version } from '../package.json'
import { startWorker } from './run'

vi.mock('@/lib/pipeline/tend', { spy: true })

const PATIENTLY = { timeout: 40_000, interval: 100 }
let database: ThrowawayDatabase

beforeAll(async () => {
  log.level = 'silent'
  database = await throwawayDatabase()
  await migrate(database.url)
  await ensureStoreId(database.url)
  process.env.DATABASE_URL = database.url
})
afterAll(async () => {
  await disconnect()
  await database.drop()
})
afterEach(() => void vi.restoreAllMocks())

async function start() {
  const worker = await startWorker()
  onTestFinished(() => worker.stop())
  return worker
}

async function freshWorkspace() {
  await db().workspace.deleteMany()
  await db().$executeRaw`DELETE FROM graphile_worker._private_jobs`
  const workspace = await TestWorkspace.create(new Date())
  const owner = { ...workspace.scope, actor: { ...workspace.scope.actor, ownsInstance: true } }
  return {
    workspace,
    scope: workspace.scope,
    async say(agent: string) {
      workspace.now = new Date()
      await workspace.post(conversation(exchange(SORRY), undefined, agent), { ended: true })
    },
    cycles: async (agent: string, by = 'built_in') =>
      (await workspace.cycles(agent)).filter(({ observer, outcome }) => observer === by && outcome !== 'quiet').length,
    async health() {
      await saveTallies(database.url)
      return readHealth(owner, new Date())
    },
  }
}

async function withModel(scope) {
  const model = await ScriptedModel.start(answering({}))
  onTestFinished(() => model.close())
  await changeConnection(scope, { server: model.connection, limits: { substanceWords: 15 } })
  return model
}

const jobsOf = (task: string) =>
  db().$queryRaw<
    { locked_by: string | null }[]
  >`SELECT locked_by FROM graphile_worker.jobs WHERE task_identifier = ${task} AND key IS NOT NULL`

test('each start is recorded with its downtime and version, and a different version warns', async () => {
  const { health } = await freshWorkspace()
  await (await start()).stop()
  expect(await listLifetimes(9)).toMatchObject([
    { version, previousVersion: null, downtimeSeconds: null, state: 'stopped' },
  ])

  await db().$executeRaw`
    UPDATE "Lifetime" SET version = '0.0.1', "signedOff" = false,
      "startedAt" = "startedAt" - interval '2 hours', "seenAt" = "seenAt" - interval '1 hour'`
  const warn = vi.spyOn(log, 'warn')
  await start()
  const [second, first] = await listLifetimes(9)
  expect(first.state).toBe('lost')
  expect(second).toMatchObject({ version, previousVersion: '0.0.1', state: 'running' })
  expect(second.downtimeSeconds / 60).toBeCloseTo(60, 0)
  expect(warn).toHaveBeenCalledWith({ version, previousVersion: '0.0.1' }, expect.stringContaining('different version'))
  expect((await health()).findings.map(({ key }) => key)).toEqual(['version', 'lost'])

  await start()
  await expect.poll(async () => (await listLifetimes(1))[0].downtimeSeconds, PATIENTLY).toBe(0)
})

test('an agent has one round at a time, however many workers are free', async () => {
  const { workspace, say, cycles } = await freshWorkspace()
  await say('ada')
  const { id } = await workspace.agent('ada')
  const rounds = () => vi.mocked(tendAgent).mock.calls.filter(([, agentId]) => agentId === id).length
  let finish = () => {}
  vi.mocked(tendAgent)
    .mockClear()
    .mockImplementationOnce(() => new Promise((resolve) => (finish = resolve)))
  await Promise.all([start(), start()])
  onTestFinished(() => finish())
  await expect.poll(rounds, PATIENTLY).toBe(1)

  // Her next job is due before his, so it has been passed over by the time that his is done.
  await say('ada')
  await say('bo')
  await expect.poll(() => cycles('bo'), PATIENTLY).toBe(1)
  expect(rounds()).toBe(1)
  finish()
  await expect.poll(() => cycles('ada'), PATIENTLY).toBe(2)
})

test('a job that keeps failing is parked and shown, blocks no other, and runs again when retried', async () => {
  const { workspace, scope, say, cycles, health } = await freshWorkspace()
  await say('ada')
  const { id } = await workspace.agent('ada')
  const cure = await plantFault(database.url, 'Cycle', `NEW."agentId" = '${id}'`, `RAISE 'quoting ${SORRY.slice(-20)}'`)
  onTestFinished(cure)
  await start()

  for (let failures = 1; failures <= FAILURES_BEFORE_PARKING; failures++) {
    await expect
      .poll(async () => (await db().failingJob.findFirst())?.failures, PATIENTLY)
      .toBeGreaterThanOrEqual(failures)
    // A new message queues the job again, which must not begin the count anew.
    await db().failingJob.updateMany({ where: { retryAt: { not: null } }, data: { retryAt: new Date() } })
    await say('ada')
  }
  await say('bo')
  await expect.poll(() => cycles('bo'), PATIENTLY).toBe(1)

  const parked = await health()
  expect(parked.failingJobs).toMatchObject([
    { id, what: 'Observing and consolidating ada', failures: FAILURES_BEFORE_PARKING, retryAt: null },
  ])
  expect(parked.findings[0]).toMatchObject({ level: 'problem', title: expect.stringContaining('ada is parked') })
  expect(parked.instance.failures).toContainEqual(
    expect.objectContaining({ site: 'job', cause: parked.failingJobs[0].cause, total: FAILURES_BEFORE_PARKING }),
  )
  expect(JSON.stringify(parked)).not.toContain(SORRY.slice(-20))

  await cure()
  const stranger = await TestWorkspace.create(new Date())
  await expect(retryJobs(stranger.scope, id, new Date())).rejects.toThrow('No job is parked')
  expect(await cycles('ada')).toBe(0)
  await retryJobs(scope, id, new Date())
  await expect.poll(() => cycles('ada'), PATIENTLY).toBe(FAILURES_BEFORE_PARKING + 1)
  expect((await health()).failingJobs).toEqual([])
})

test('a job that keeps killing its worker is parked too, and a parked import fails rather than hang', async () => {
  const { scope } = await freshWorkspace()
  const id = crypto.randomUUID()
  const { workspaceId } = scope
  await db().import.create({
    data: { id, workspaceId, filename: 'huge.zip', status: 'reading', bytes: 0, createdAt: new Date() },
  })
  await enqueue('read-import', { workspaceId, id }, new Date())
  for (let deaths = 0; deaths < FAILURES_BEFORE_PARKING; deaths++) {
    // It died before its first heartbeat.
    await db().$executeRaw`
      WITH job AS (UPDATE graphile_worker._private_jobs SET locked_by = 'dead', locked_at = now() RETURNING job_queue_id)
      UPDATE graphile_worker._private_job_queues SET locked_by = 'dead', locked_at = now()
      WHERE id IN (SELECT job_queue_id FROM job)`
    expect(await releaseDeadWorkers({ id: 'other', pools: [] }, new Date())).toBe(1)
  }
  expect(await db().failingJob.findMany()).toMatchObject([{ cause: 'worker-died', retryAt: null }])
  await start()
  await expect.poll(async () => (await db().import.findFirst()).status, PATIENTLY).toBe('failed')
})

test('a worker that was wrongly thought dead stores nothing of the job that it lost', async () => {
  const { scope, say, cycles, health } = await freshWorkspace()
  const model = await withModel(scope)
  let answer = () => {}
  model.script = async (request, index) => {
    if (asksForNotes(request)) await new Promise<void>((resolve) => (answer = resolve))
    return answering({})(request, index)
  }
  await say('ada')
  await start()
  await expect.poll(() => model.requests.some(asksForNotes), PATIENTLY).toBe(true)

  // The new holder has stored nothing yet, so only the check at commit can stop the old one.
  await db().$executeRaw`
    UPDATE graphile_worker._private_jobs SET locked_at = locked_at + interval '1 second' WHERE locked_at IS NOT NULL
      AND task_id = (SELECT id FROM graphile_worker._private_tasks WHERE identifier = 'tend-model')`
  model.script = () => new Promise(() => {})
  answer()
  const causes = async () => (await health()).instance.failures.map(({ cause }) => cause)
  await expect.poll(causes, PATIENTLY).toContain('taken-over')
  expect(await cycles('ada', 'model')).toBe(0)
  expect(await db().failingJob.count()).toBe(0)
})

test('a hanging model takes one place of each worker, delays no built-in cycle, and does not hold up a stop', async () => {
  const { scope, say, cycles } = await freshWorkspace()
  const model = await withModel(scope)
  model.script = () => new Promise(() => {})
  const agents = Array.from({ length: 12 }, (_, index) => `agent-${index}`)
  for (const agent of agents) await say(agent)
  const workers = [await start()]
  await expect.poll(() => model.requests.length, PATIENTLY).toBe(1)
  workers.push(await start())
  await expect.poll(() => model.requests.length, PATIENTLY).toBe(2)

  for (const agent of agents) await say(agent)
  for (const agent of agents) await expect.poll(() => cycles(agent), PATIENTLY).toBe(2)
  expect(model.requests).toHaveLength(2)

  await Promise.all(workers.map((worker) => worker.stop()))
  await Promise.all(model.requests.map(({ closed }) => closed))
  expect(await jobsOf('tend-model')).toEqual(agents.map(() => ({ locked_by: null })))
  expect(await db().failingJob.count()).toBe(0)
})

test('two workers cannot both spend the last of the budget', async () => {
  const { scope, say, cycles, health } = await freshWorkspace()
  const model = await withModel(scope)
  model.script = () => new Promise(() => {})
  await say('ada')
  const first = await start()
  await expect.poll(() => model.requests.length, PATIENTLY).toBe(1)
  const oneCall = (await health()).spend.usedToday
  await changeConnection(scope, { limits: { dailyTokens: Math.round(1.5 * oneCall) } })

  await start()
  await say('bo')
  await expect.poll(() => cycles('bo', 'model'), PATIENTLY).toBe(1)
  const { spend, organs } = await health()
  expect(organs.innerEye.causes).toEqual([{ cause: expect.stringContaining('budget'), count: 1 }])
  expect(spend.usedToday).toBeLessThanOrEqual(spend.dailyTokens)
  await first.stop()
})

test('a living worker frees a job of its own whose end was never recorded', async () => {
  const { workspace, scope, say, cycles } = await freshWorkspace()
  await say('ada')
  const { id } = await workspace.agent('ada')
  await tendAt(scope, id, new Date(Date.now() + 3_600_000))
  await db().watch.updateMany({ data: { dueAt: new Date(Date.now() + 3_600_000) } })
  await start()
  const [{ pools }] = await db().workerHeartbeat.findMany()
  await expect
    .poll(
      () => db().$executeRaw`
    WITH job AS (
      UPDATE graphile_worker._private_jobs SET locked_by = ${pools[0]}, locked_at = now()
      WHERE locked_at IS NULL AND run_at > now() + interval '10 minutes' RETURNING job_queue_id)
    UPDATE graphile_worker._private_job_queues SET locked_by = ${pools[0]}, locked_at = now()
    WHERE locked_at IS NULL AND id IN (SELECT job_queue_id FROM job)`,
      PATIENTLY,
    )
    .toBe(1)

  await say('ada')
  await expect.poll(() => cycles('ada'), PATIENTLY).toBeGreaterThan(0)
  await expect.poll(async () => (await jobsOf('tend-agent')).length, PATIENTLY).toBeLessThanOrEqual(1)
})

test('a worker stops when another store takes the place of its own', async () => {
  await freshWorkspace()
  const worker = await start()
  const { id } = await db().store.update({ where: { only: true }, data: { id: crypto.randomUUID() } })
  expect((await worker.stopped).message).toContain(`now holds store ${id}`)
})
