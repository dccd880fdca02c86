// The embedded database's process. Its one argument is the data folder.
import { z } from 'zod'
import { EthogramError, messageOf } from '@/lib/common/errors'
import { startServer } from '@/lib/db/embedded/server'
import { keepTallies } from '@/lib/db/tally-store'
import { fail, report, stopRequested } from './link'

/** If the launcher was killed, the worker is only now finishing its job. */
const GRACE_MS = 3000

const dataFolder = z.string().parse(process.argv[2])
const stopping = stopRequested()

function crash(error: unknown): Promise<never> {
  if (error instanceof EthogramError) return fail(error.message)
  return fail(`The database in ${dataFolder} failed: ${messageOf(error)}. Check the disk's space and permissions.`)
}

const server = await startServer(dataFolder, crash).catch(crash)
const saveLastTallies = keepTallies(server.url)
await report({ type: 'ready' })
await stopping
await saveLastTallies()
await server.stop(GRACE_MS).catch(crash)
process.exit(0)
