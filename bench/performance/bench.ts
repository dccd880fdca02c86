import { cpus, totalmem } from 'node:os'
import { Argument, Command, InvalidArgumentError, Option } from 'commander'
import { HAS_POSTGRES } from '@/test/postgres-server'
import { wholeNumber } from '../eval/options'
import type { DatabaseKind } from '../soak/database'
import { type Options, report, type Scenario } from './figure'
import { growth } from './scenarios/growth'
import { idle } from './scenarios/idle'
import { importing } from './scenarios/importing'
import { night } from './scenarios/night'
import { proxy } from './scenarios/proxy'
import { spans } from './scenarios/spans'
import { stalls } from './scenarios/stalls'
import { start } from './scenarios/start'
import { workers } from './scenarios/workers'

const SCENARIOS = { start, import: importing, stalls, night, spans, proxy, workers, idle, growth } satisfies Record<
  string,
  Scenario
>

type Name = keyof typeof SCENARIOS

const NAMES = Object.keys(SCENARIOS) as Name[]
const DATABASES: DatabaseKind[] = ['embedded', 'postgres']

function address(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Expected an address such as http://127.0.0.1:6006.')
  return text.replace(/\/$/, '')
}

async function bench(names: Name[], options: Options & { database?: DatabaseKind }, command: Command): Promise<void> {
  const databases = options.database ? [options.database] : DATABASES
  if (process.platform !== 'linux') command.error('The benchmark reads memory and processor time from Linux’s /proc.')
  if (databases.includes('postgres') && !HAS_POSTGRES) {
    command.error('Found no Postgres server under /usr/lib/postgresql. Install one, or add --database embedded.')
  }
  const memory = Math.round(totalmem() / 2 ** 30)
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.versions.node}, seed ${options.seed}`,
  )
  for (const name of names.length > 0 ? names : NAMES) {
    for (const database of databases) {
      const figures = await SCENARIOS[name](database, options)
      if (figures.length > 0) console.log(`\n${report(`${name}, ${database}`, figures)}`)
    }
  }
}

await new Command('npm run bench --')
  .description('Measures the built product on made-up data, in stores of its own. A missed target fails nothing.')
  .addArgument(new Argument('[scenarios...]', 'all, unless named').choices(NAMES))
  .addOption(new Option('--database <kind>', 'both, unless one is named').choices(DATABASES))
  .option('--messages <number>', 'the smaller history; other sizes follow from it', wholeNumber, 100_000)
  .option('--rounds <number>', 'for the medians of starts, imports and spans', wholeNumber, 3)
  .option('--seconds <number>', 'how long workers and idleness are watched', wholeNumber, 40)
  .option('--seed <number>', 'chooses the data', wholeNumber, 1)
  .option('--phoenix <url>', 'an Arize Phoenix to send the same spans to', address)
  .option('--litellm <url>', 'a LiteLLM proxy that serves the model ferry-1 from the scripted upstream', address)
  .option('--upstream-port <number>', 'where that upstream listens', wholeNumber, 4748)
  .action(bench)
  .parseAsync()
