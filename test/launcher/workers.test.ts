// Several worker processes on one Postgres server, in real time.
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { db, disconnect } from '@/lib/db/client'
import { migrate } from '@/lib/db/migrate'
import { changeConnection } from '@/lib/models/connection-store'
import { listLifetimes } from '@/lib/pipeline/lifetimes'
import { answering } from '@/test/observer-script'
import { plantFault } from '@/test/planted-fault'
import { HAS_POSTGRES, postgresServer } from '@/test/postgres-server'
import { Run } from '@/test/product'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, exchange, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { EVENTUALLY } from './store'

async function worker(url: string): Promise<Run> {
  const run = new Run(['worker'], { env: { DATABASE_URL: url } })
  onTestFinished(async () => void (await run.stop('SIGKILL')))
  await run.printed('The worker is running')
  return run
}

test.skipIf(!HAS_POSTGRES)(
  'a killed and a frozen worker lose their jobs within a minute, and nothing is stored twice',
  async () => {
    const server = await postgresServer()
    onTestFinished(() => server.remove())
    await migrate(server.url)
    process.env.DATABASE_URL = server.url
    onTestFinished(disconnect)
    const model = await ScriptedModel.start(() => new Promise(() => {}))
    onTestFinished(() => model.close())
    const workspace = await TestWorkspace.create(new Date())
    await changeConnection(workspace.scope, { server: model.connection, limits: { substanceWords: 15 } })
    const cycles = async () => {
      const stored = await db().cycle.findMany({ where: { outcome: { not: 'quiet' } }, include: { agent: true } })
      return stored.map(({ agent, observer }) => `${agent.name} ${observer}`).sort()
    }

    // One is killed while it waits for the model.
    const killed = await worker(server.url)
    await workspace.post(conversation(exchange(SORRY), 'first', 'ada'), { ended: true })
    await expect.poll(() => model.requests.length, EVENTUALLY).toBe(1)
    await expect.poll(cycles, EVENTUALLY).toEqual(['ada built_in'])
    await killed.stop('SIGKILL')
    const killedAt = performance.now()
    model.script = answering({})

    // Another freezes in the middle of storing a cycle, with the workspace's lock in hand.
    const gate = new pg.Client(server.url)
    await gate.connect()
    await gate.query('SELECT pg_advisory_lock(7)')
    await plantFault(
      server.url,
      'Cycle',
      `NEW.observer = 'built_in' AND NEW.outcome = 'noted'`,
      'PERFORM pg_advisory_xact_lock(7)',
    )
    await workspace.post(conversation(exchange(SORRY), 'first', 'bo'), { ended: true })
    const frozen = await worker(server.url)
    await expect
      .poll(
        async () => (await gate.query(`SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted`)).rowCount,
        EVENTUALLY,
      )
      .toBe(1)
    process.kill(frozen.pid, 'SIGSTOP')
    await gate.end()

    await worker(server.url)
    const all = ['ada built_in', 'ada model', 'bo built_in', 'bo model']
    await expect.poll(cycles, EVENTUALLY).toEqual(all)
    expect(performance.now() - killedAt).toBeLessThan(60_000)
    const states = async () => (await listLifetimes(3)).map(({ state }) => state)
    expect(await states()).toEqual(['running', 'lost', 'lost'])

    process.kill(frozen.pid, 'SIGCONT')
    await expect.poll(states, EVENTUALLY).toEqual(['running', 'running', 'lost'])
    expect(await frozen.stop()).toMatchObject({ code: 0 })
    expect(await cycles()).toEqual(all)
    expect(await db().note.count({ where: { pattern: 'apologizes' } })).toBe(2)
  },
)
