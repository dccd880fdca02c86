import { countFailure } from '@/lib/common/failures'
import { pause } from '@/lib/common/pause'
import { type Address, isListening } from '@/lib/db/embedded/address'
import { type OpenDatabase, withDatabase } from './database'
import { type Handover, offerHandover } from './handover'
import { StandInWorker } from './stand-in-worker'

const CHECK_MS = 500
/** A server that is starting or stopping has no worker for a moment, and needs no stand-in. */
const CHECKS_BEFORE_STANDING_IN = 20
/** How long a server gets to bring up its database: after asking for it, and after losing it. */
const AFTER_HANDOVER_MS = 30_000
const AFTER_LOSS_MS = 3000
const MOST_FAILURES = 3

/** Keeps a worker running, and resolves at the signal or when the embedded database is gone. */
async function untilLost({ address, child }: OpenDatabase, worker: StandInWorker, signal: AbortSignal): Promise<void> {
  let checks = child || !address ? 0 : 1
  do {
    if (address && !(await isListening(address.socket))) return
    if (checks++ % CHECKS_BEFORE_STANDING_IN !== 0) continue
    try {
      await worker.stopIfNeedless()
      await worker.startIfNeeded()
    } catch (error) {
      countFailure('chore', error)
    }
  } while (await pause(CHECK_MS, signal))
}

async function untilListening({ socket }: Address, withinMs: number, stopping: AbortSignal): Promise<void> {
  const deadline = performance.now() + withinMs
  while (performance.now() < deadline && !(await isListening(socket)) && (await pause(CHECK_MS, stopping)));
}

type Work = (signal: AbortSignal) => Promise<void>

/** Resolves to whether `work` was interrupted, or else ended by itself. */
async function workOn(database: OpenDatabase, interrupted: AbortSignal, work: Work): Promise<boolean> {
  const over = new AbortController()
  const signal = AbortSignal.any([interrupted, over.signal])
  const worker = new StandInWorker()
  const watching = untilLost(database, worker, signal).then(() => over.abort())
  try {
    await work(signal)
    return signal.aborted
  } finally {
    over.abort()
    await watching
    await worker.stop()
  }
}

/**
 * Runs `work` with a database and a worker while servers come and go. Whenever the database changes hands, `work` is
 * signalled to end and is then run again. Resolves at `stopping`, or when `work` ends by itself.
 */
export async function withLastingDatabase(
  dataFolder: string | undefined,
  stopping: AbortSignal,
  work: Work,
): Promise<void> {
  let address: Address | undefined
  for (let failures = 0; !stopping.aborted; ) {
    let handover: Handover | undefined
    try {
      const interrupted = await withDatabase(dataFolder, async (database) => {
        if (database.child && database.address) handover = await offerHandover(database.address)
        const wasInterrupted = await workOn(database, AbortSignal.any([stopping, handover?.asked ?? stopping]), work)
        address = database.address
        return wasInterrupted
      })
      if (!interrupted) return
      failures = 0
    } catch (error) {
      // A server can stop just as it is being joined. A failure at the very start is the user's to hear of.
      failures += 1
      if (!address || failures > MOST_FAILURES) throw error
      countFailure('connection', error)
    } finally {
      handover?.finish()
    }
    if (address) await untilListening(address, handover?.asked.aborted ? AFTER_HANDOVER_MS : AFTER_LOSS_MS, stopping)
  }
}
