import { fork } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { HAS_POSTGRES } from '@/test/postgres-server'
import { wholeNumber } from '../eval/options'
import type { Observed, Plan } from './life'
import { judge, report } from './report'
import { YEAR } from './script'
import { fateOf } from './troubles'

/** Long enough for a self-model to settle and for every agent to fall idle. */
const FEWEST_DAYS = 100

const ENTRY = fileURLToPath(new URL('./life-entry.ts', import.meta.url))

function liveApart(name: string, plan: Plan): Promise<Observed> {
  const child = fork(ENTRY, [name], { execArgv: ['--import', 'tsx'], serialization: 'advanced' })
  child.send(plan)
  return new Promise((resolve, reject) => {
    child.once('message', (observed: Observed) => resolve(observed))
    child.once('close', () => reject(new Error(`The ${name} life did not reach its end.`)))
  })
}

interface Options {
  days: number
  seed: number
  postgres?: true
}

async function soak({ days, seed, postgres }: Options, command: Command): Promise<void> {
  if (days < FEWEST_DAYS) command.error(`A life of fewer than ${FEWEST_DAYS} days is too short to judge.`)
  if (postgres && !HAS_POSTGRES) command.error('Found no Postgres server under /usr/lib/postgresql.')
  const script = { ...YEAR, days }
  const plan = { database: postgres ? 'postgres' : 'embedded', script, seed } as const
  const [calm, troubled] = await Promise.all([
    liveApart('uninterrupted', { ...plan, fate: new Map() }),
    liveApart('interrupted', { ...plan, fate: fateOf(script, seed) }),
  ]).catch((error: Error) => command.error(error.message))

  const judgement = judge(calm, troubled)
  const database = postgres ? 'a Postgres server' : 'the embedded database'
  console.log(`${days} days, seed ${seed}, on ${database}\n\n${report(calm, troubled, judgement)}`)
  if ([...judgement.values()].some((findings) => findings.length > 0)) process.exitCode = 1
}

await new Command('npm run soak --')
  .description('Lives a year through the real worker twice, once with trouble, and judges both lives.')
  .option('--days <number>', 'the length of each life', wholeNumber, YEAR.days)
  .option('--seed <number>', 'chooses the traffic and the trouble', wholeNumber, 1)
  .option('--postgres', 'uses temporary Postgres servers, not the embedded database')
  .action(soak)
  .parseAsync()
