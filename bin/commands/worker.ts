import { setTimeout as sleep } from 'node:timers/promises'
import { Command } from 'commander'
import { EthogramError } from '@/lib/common/errors'
import { saveTallies } from '@/lib/db/tally-store'
import { startWorker } from '@/workers/run'
import { endOnUncaught } from '@/workers/uncaught'
import { STOP_MS } from '../child'
import { dataOption, type OpenDatabase, withDatabase } from '../database'
import { stopSignal } from '../signals'
import { acceptStoreOption } from '../store-identity'

async function work({ url }: OpenDatabase, stopping: Promise<void>): Promise<void> {
  endOnUncaught(() => saveTallies(url))
  const worker = await startWorker('worker')
  console.log('The worker is running. Press Ctrl-C to stop.')
  const failure = await Promise.race([worker.stopped, stopping.then(() => worker.stop())])
  if (failure) throw failure
}

/** Ending the process rolls back the work in hand, and another worker takes it over. */
async function endIfStuck(stopping: Promise<void>): Promise<void> {
  await stopping
  await sleep(STOP_MS, undefined, { ref: false })
  console.error('The worker did not finish in time. Its work is rolled back, and left to another.')
  process.exit(1)
}

export const workerCommand: Command = new Command('worker')
  .description('run one more worker on the Postgres server of DATABASE_URL')
  .addOption(dataOption)
  .addOption(acceptStoreOption)
  .action(async ({ data, acceptStore }: { data?: string; acceptStore?: string }) => {
    if (!process.env.DATABASE_URL) {
      const message = 'Set DATABASE_URL to the Postgres server that Ethogram uses. `ethogram start` has its own worker.'
      throw new EthogramError('invalid', message)
    }
    const stopping = stopSignal()
    void endIfStuck(stopping)
    await withDatabase(data, (database) => work(database, stopping), acceptStore)
  })
