// The worker's process: workers/main.ts, tied to the launcher's life.
import { report, stopRequested } from './link'

const stopping = stopRequested()
await import('@/workers/main')
await report({ type: 'ready' })

// The signal is emitted, because on Windows a sent one kills outright.
void stopping.then(() => process.emit('SIGTERM'))
