import { Command } from 'commander'
import { EthogramError } from '@/lib/common/errors'
import { startWorker } from '@/workers/run'
import { dataOption, withDatabase } from '../database'
import { stopSignal } from '../signals'
import { acceptStoreOption } from '../store-identity'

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
    await withDatabase(
      data,
      async () => {
        const worker = await startWorker()
        console.log('The worker is running. Press Ctrl-C to stop.')
        await stopping
        await worker.stop()
      },
      acceptStore,
    )
  })
