// How model cycles scale with workers. After a build: npx tsx bench/workers/model-scaling.ts
import { setTimeout as sleep } from 'node:timers/promises'
import { db, disconnect } from '@/lib/db/client'
import { migrate } from '@/lib/db/migrate'
import { changeConnection } from '@/lib/models/connection-store'
import { answering } from '@/test/observer-script'
import { postgresServer } from '@/test/postgres-server'
import { Run } from '@/test/product'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, exchange, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'

const AGENTS = 200
const CALL_MS = 500
const WARM_UP_MS = 5000
const WINDOW_MS = 40_000

const server = await postgresServer()
const model = await ScriptedModel.start((request, index) => sleep(CALL_MS).then(() => answering({})(request, index)))
const workers: Run[] = []

const modelCycles = (): Promise<number> => db().cycle.count({ where: { observer: 'model', outcome: 'null' } })

async function cyclesWithOneMoreWorker(): Promise<number> {
  const worker = new Run(['worker'], { env: { DATABASE_URL: server.url } })
  workers.push(worker)
  await worker.printed('The worker is running')
  while (await db().watch.count({ where: { observer: 'built_in', consideredThrough: 0 } })) await sleep(200)
  await sleep(WARM_UP_MS)
  const before = await modelCycles()
  await sleep(WINDOW_MS)
  return (await modelCycles()) - before
}

try {
  await migrate(server.url)
  process.env.DATABASE_URL = server.url
  const workspace = await TestWorkspace.create(new Date())
  await changeConnection(workspace.scope, { server: model.connection, limits: { substanceWords: 15 } })
  for (let agent = 0; agent < AGENTS; agent++) {
    await workspace.post(conversation(exchange(SORRY), 'only', `agent-${agent}`), { ended: true })
  }
  const one = await cyclesWithOneMoreWorker()
  const two = await cyclesWithOneMoreWorker()
  console.log(
    `Model cycles in ${WINDOW_MS / 1000} s: ${one} with one worker, ${two} with two (${(two / one).toFixed(2)}×).`,
  )
} finally {
  await Promise.all(workers.map((worker) => worker.stop()))
  await disconnect()
  await model.close()
  await server.remove()
}
