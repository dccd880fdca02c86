import { setTimeout as sleep } from 'node:timers/promises'
import type { HealthView } from '@/lib/client/views/health'
import { db } from '@/lib/db/client'
import { answering } from '@/test/observer-script'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, exchange, SORRY } from '@/test/talk'
import type { DatabaseKind } from '../../soak/database'
import type { Scenario } from '../figure'
import { until } from '../measure'
import { callApi, connectedTo, type Stage, withProduct } from '../stage'
import { memoryOf, processorTimeOf } from '../usage'

const MESSAGES_PER_AGENT = 100

interface Rest {
  processorMs: number
  memoryMb: number
  cycles: number
  modelCalls: number
}

/** Each says one thing live, which both observers read, and falls silent. */
async function addAgents(stage: Stage, count: number, model: ScriptedModel): Promise<void> {
  const send = (method: string, path: string, body: object): Promise<unknown> =>
    callApi(stage, path, { method, body: JSON.stringify(body) })
  await send('PATCH', '/settings', { cadenceSeconds: 1, windDownSeconds: 1 })
  await send('PATCH', '/model', { server: model.connection, limits: { substanceWords: 15, dailyTokens: 1e9 } })
  for (let agent = 0; agent < count; agent++) {
    await send('POST', '/conversations?ended=true', conversation(exchange(SORRY), 'only', `agent-${agent}`))
  }
  await until(async () => (await db().watch.count({ where: { dueAt: { not: null } } })) === 0, 1000)
  await until(
    async () => Object.values((await callApi<HealthView>(stage, '/health')).backlog).every((count) => !count),
    1000,
  )
  if (model.requests.length < count) throw new Error('The model was not asked about every agent while they spoke.')
}

async function restWith(agents: number, database: DatabaseKind, seconds: number): Promise<Rest> {
  const model = await ScriptedModel.start(answering({}))
  async function rest(stage: Stage): Promise<Rest> {
    const countCycles = (): Promise<number> => connectedTo(stage.databaseUrl, () => db().cycle.count())
    await connectedTo(stage.databaseUrl, () => addAgents(stage, agents, model))
    const [cycles, modelCalls] = [await countCycles(), model.requests.length]
    // The garbage collector and the database tidy up after the work.
    await sleep(seconds * 1000)
    const processorMs = processorTimeOf(stage.pids)
    await sleep(seconds * 1000)
    return {
      processorMs: processorTimeOf(stage.pids) - processorMs,
      memoryMb: memoryOf(stage.pids),
      cycles: (await countCycles()) - cycles,
      modelCalls: model.requests.length - modelCalls,
    }
  }
  return withProduct(database, rest).finally(() => model.close())
}

export const idle: Scenario = async (database, { messages, seconds }) => {
  const agents = Math.ceil(messages / MESSAGES_PER_AGENT)
  const none = await restWith(0, database, seconds)
  const many = await restWith(agents, database, seconds)
  return [
    {
      name: `${agents} idle agents against none`,
      unit: `ms of CPU in ${seconds} s`,
      value: many.processorMs,
      against: none.processorMs,
      target: { atMost: 1.2 },
    },
    { name: 'Their memory', unit: 'MB', value: many.memoryMb, against: none.memoryMb },
    { name: 'Their work', unit: 'cycles', value: many.cycles, target: { atMost: 0 } },
    { name: 'Their work', unit: 'model calls', value: many.modelCalls, target: { atMost: 0 } },
  ]
}
