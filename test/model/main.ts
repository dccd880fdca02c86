// npm run test:model [-- FILE]: tries the model that the ETHOGRAM_MODEL variables name. FILE gets every prompt and answer.
import { writeFileSync } from 'node:fs'
import { table } from '@/bench/eval/table'
import { percent } from '@/lib/common/text'
import { disconnect } from '@/lib/db/client'
import { migrate } from '@/lib/db/migrate'
import { serverFromVariables } from '@/lib/models/connection'
import { throwawayDatabase } from '../throwaway-database'
import { TestWorkspace } from '../workspace'
import { CASES, CHAT_MESSAGES } from './cases'
import { faultsOf, figuresOf } from './figures'
import { runTrial, type Trial } from './trial'

const USAGE = 'Name a model: ETHOGRAM_MODEL_URL=http://127.0.0.1:8080/v1 ETHOGRAM_MODEL=NAME npm run test:model'

async function inThrowawayDatabase(file: string | undefined): Promise<Trial> {
  // Written at each step, so that a slow run can be looked into, or stopped, halfway.
  function onProgress(line: string, soFar: Trial): void {
    console.error(line)
    if (file) writeFileSync(file, JSON.stringify(soFar, null, 2))
  }

  const database = await throwawayDatabase()
  process.env.DATABASE_URL = database.url
  try {
    await migrate(database.url)
    const workspace = await TestWorkspace.create(new Date())
    return await runTrial(workspace, { messages: CHAT_MESSAGES, cases: CASES, onProgress })
  } finally {
    await disconnect()
    await database.drop()
  }
}

async function main(file: string | undefined): Promise<string[]> {
  const named = serverFromVariables(process.env)
  if (!named?.server) return [named?.problem ?? USAGE]
  const trial = await inThrowawayDatabase(file)

  const figures = figuresOf(trial)
  const rows = Object.entries(figures).map(([name, [count, of]]) => [
    name,
    `${count} of ${of}`,
    of ? percent(count / of) : '',
  ])
  console.log(`${named.server.observerModel ?? named.server.model}\n${table(rows)}`)
  return faultsOf(figures)
}

for (const fault of await main(process.argv[2])) {
  console.error(fault)
  process.exitCode = 1
}
