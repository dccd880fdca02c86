// The worker's process: workers/main.ts and the remembered folders, tied to the launcher's life.
import { report, stopRequested } from './link'

const stopping = stopRequested()
await import('@/workers/main')
const { followRememberedFolders } = await import('@/lib/pipeline/follow-remembered')
const unwatch = new AbortController()
const following = followRememberedFolders(unwatch.signal)
await report({ type: 'ready' })

void stopping.then(async () => {
  unwatch.abort()
  await following
  // The signal is emitted, because on Windows a sent one kills outright.
  process.emit('SIGTERM')
})
