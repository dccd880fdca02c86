import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '@/lib/db/client'
import { changeConnection } from '@/lib/models/connection-store'
import { answering } from '@/test/observer-script'
import { Run } from '@/test/product'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, exchange, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import type { Figure, Scenario } from '../figure'
import { until } from '../measure'
import { connectedTo, withEmptyStore } from '../stage'

const CALL_MS = 500
const WARM_UP_MS = 3000
/** A cycle is two calls, so this many agents leave work for both workers until the end. */
const agentsFor = (seconds: number): number => 4 * seconds + 30

interface Setting {
  name: string
  windDownSeconds: number
}

/** A wind-down that ended during the run would lighten the second half alone. */
const SETTINGS: Setting[] = [
  { name: 'Two workers against one, with a slow model', windDownSeconds: 1 },
  { name: 'The same while the built-in observer watches every agent', windDownSeconds: 86_400 },
]

const modelCycles = (): Promise<number> => db().cycle.count({ where: { observer: 'model', outcome: 'null' } })

async function cyclesIn(seconds: number, newWorker: Run): Promise<number> {
  await newWorker.printed('The worker is running')
  await until(async () => (await db().watch.count({ where: { observer: 'built_in', consideredThrough: 0 } })) === 0)
  await sleep(WARM_UP_MS)
  const before = await modelCycles()
  await sleep(seconds * 1000)
  return (await modelCycles()) - before
}

async function compare(databaseUrl: string, model: ScriptedModel, setting: Setting, seconds: number): Promise<Figure> {
  const { name, windDownSeconds } = setting
  const workspace = await TestWorkspace.create(new Date(), { windDownSeconds })
  await changeConnection(workspace.scope, { server: model.connection, limits: { substanceWords: 15 } })
  for (let agent = 0; agent < agentsFor(seconds); agent++) {
    await workspace.post(conversation(exchange(SORRY), 'only', `agent-${agent}`), { ended: true })
  }
  const running: Run[] = []
  function withOneMore(): Promise<number> {
    const worker = new Run(['worker'], { env: { DATABASE_URL: databaseUrl } })
    running.push(worker)
    return cyclesIn(seconds, worker)
  }
  try {
    const against = await withOneMore()
    const value = await withOneMore()
    return { name, unit: `cycles in ${seconds} s`, value, against, target: { atLeast: 1.8 } }
  } finally {
    await Promise.all(running.map((worker) => worker.stop()))
  }
}

export const workers: Scenario = async (database, { seconds }) => {
  // The embedded database has one worker.
  if (database === 'embedded') return []
  const model = await ScriptedModel.start((request, index) => sleep(CALL_MS).then(() => answering({})(request, index)))
  const figures: Figure[] = []
  try {
    for (const setting of SETTINGS) {
      figures.push(
        await withEmptyStore(database, (url) => connectedTo(url, () => compare(url, model, setting, seconds))),
      )
    }
    return figures
  } finally {
    await model.close()
  }
}
