// The worker's process: workers/main.ts and the remembered folders, tied to the launcher's life.
import { report, stopRequested } from './link'

const unwatch = new AbortController()
let following: Promise<void> | undefined

// Before the worker starts, since it may have to wait for the database.
void stopRequested().then(async () => {
  unwatch.abort()
  await following
  // The signal is emitted, because on Windows a sent one kills outright.
  process.emit('SIGTERM')
})

await import('@/workers/main')
const { followRememberedFolders } = await import('@/lib/pipeline/follow-remembered')
// A stop that came while the worker was loading found no one to hear it.
if (unwatch.signal.aborted) process.emit('SIGTERM')
else following = followRememberedFolders(unwatch.signal)
await report({ type: 'ready' })
