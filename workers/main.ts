// The server's worker, as a process of its own.
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { outageOf } from '@/lib/common/outage'
import { pause } from '@/lib/common/pause'
import { databaseUrl, disconnect } from '@/lib/db/client'
import { keepTallies } from '@/lib/db/tally-store'
import { startWorker, type Worker } from './run'
import { endOnUncaught } from './uncaught'

const RETRY_MS = 1000

const saveLastTallies = keepTallies(databaseUrl())
endOnUncaught(saveLastTallies)

const stopping = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => stopping.abort())

/** A worker that is restarted during an outage waits for its end. Null if it is stopped first. */
async function startOnceAble(): Promise<Worker | null> {
  do {
    try {
      return await startWorker('server')
    } catch (error) {
      if (!outageOf(error)) throw error
      countFailure('heartbeat', error)
    }
  } while (await pause(RETRY_MS, stopping.signal))
  return null
}

async function exit(failure: EthogramError | null): Promise<never> {
  if (failure) console.error(failure.message)
  await saveLastTallies()
  await disconnect()
  process.exit(failure ? 1 : 0)
}

const worker = await startOnceAble().catch((error: unknown) => {
  if (error instanceof EthogramError) return exit(error)
  throw error
})
if (stopping.signal.aborted) void worker?.stop()
stopping.signal.addEventListener('abort', () => void worker?.stop())
void (worker?.stopped ?? Promise.resolve(null)).then(exit)
