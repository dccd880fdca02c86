import { disconnect } from '@/lib/db/client'
import { startWorker } from './run'

const worker = await startWorker()

let asked = false
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => {
    asked = true
    void worker.stop()
  })
}

void worker.stopped.then(async () => {
  await disconnect()
  process.exit(asked ? 0 : 1)
})
