// The worker's process: workers/main.ts, tied to the launcher's life.
import { stopSignal } from '../signals'
import { report, stopRequested } from './link'

const stopping = stopRequested()
// The worker ends by running out of things to wait for, and the channel must not be one.
process.channel?.unref()

await import('@/workers/main')
await report({ type: 'ready' })

let signalled = false
void stopSignal().then(() => {
  signalled = true
})
void stopping.then(() => {
  // The worker hears real signals by itself. This one is emitted, because on Windows a sent one kills outright.
  if (!signalled) process.emit('SIGTERM')
})
