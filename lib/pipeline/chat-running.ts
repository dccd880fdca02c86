import { EthogramError } from '@/lib/common/errors'
import { perProcess } from '@/lib/common/per-process'
import { permit, type Scope } from '@/lib/common/scope'

// The route that stops a chat is not the one that runs it.
const running = perProcess('running-chats', () => new Map<string, AbortController>())

const keyOf = (scope: Scope, id: string): string => `${scope.workspaceId} ${id}`

export interface Floor {
  stopped: AbortSignal
  release(): void
}

/** A chat answers one message at a time. */
export function takeFloor(scope: Scope, id: string): Floor {
  const key = keyOf(scope, id)
  if (running.has(key)) throw new EthogramError('conflict', 'A reply is still being written. Wait for it, or stop it.')
  const controller = new AbortController()
  running.set(key, controller)
  return { stopped: controller.signal, release: () => running.delete(key) }
}

export function stopChat(scope: Scope, id: string): { stopped: boolean } {
  permit(scope, 'steward')
  const controller = running.get(keyOf(scope, id))
  controller?.abort()
  return { stopped: controller !== undefined }
}
