import { countFailure } from '@/lib/common/failures'
import { pause } from '@/lib/common/pause'
import { workerScope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { followFolder } from './follow-folder'

const POLL_MS = 1000

/** Follows every remembered folder until the signal. Run it only on the server's machine, whose paths they are. */
export async function followRememberedFolders(signal: AbortSignal): Promise<void> {
  const running = new Map<string, Promise<void>>()
  do {
    try {
      for (const { id, workspaceId } of await db().watchedFolder.findMany({ where: { remembered: true } })) {
        if (running.has(id)) continue
        const following = followFolder(workerScope(workspaceId), { id, by: 'server', signal, clock: () => new Date() })
        running.set(
          id,
          following.finally(() => running.delete(id)),
        )
      }
    } catch (error) {
      countFailure('watch', error)
    }
  } while (await pause(POLL_MS, signal))
  await Promise.all(running.values())
}
