import type { z } from 'zod'
import type { MirrorView } from '@/lib/client/views/recorder'
import type { Scope } from '@/lib/common/scope'
import { withWorkspaceLock } from '@/lib/db/locks'
import { drainOutbox } from '@/lib/recorder/mirror/drain'
import { isMirrorDue, type mirrorSchema, readMirror, saveMirror } from '@/lib/recorder/mirror/store'
import { enqueue } from './jobs'

function drainAt({ workspaceId }: Scope, time: Date): Promise<void> {
  return enqueue('drain-mirror', { workspaceId, id: workspaceId }, time)
}

/** Call after a run has grown. */
export async function wakeMirror(scope: Scope, now: Date): Promise<void> {
  if (await isMirrorDue(scope)) await drainAt(scope, now)
}

export async function tendMirror(scope: Scope, now: Date, stopping?: AbortSignal): Promise<void> {
  const next = await drainOutbox(scope, now, stopping)
  if (next) await drainAt(scope, next)
}

export function changeMirror(
  scope: Scope,
  given: z.output<typeof mirrorSchema> | null,
  now: Date,
): Promise<MirrorView> {
  return withWorkspaceLock(scope, async () => {
    await saveMirror(scope, given)
    await wakeMirror(scope, now)
    return readMirror(scope)
  })
}
