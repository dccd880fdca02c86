import { EventEmitter } from 'node:events'
import { countFailure } from '@/lib/common/failures'
import { perProcess } from '@/lib/common/per-process'
import { untilDone } from '@/lib/common/until-done'
import { announceToInstance, subscribeToInstance } from '@/lib/db/changes'
import { db, transaction } from '@/lib/db/client'
import { isRosterKept, keepRoster } from './roster'
import { GRANT_FIELDS } from './token-rules'
import { hasOwner } from './workspaces'

const state = perProcess('access-changes', () => ({
  loading: Promise.resolve(),
  changes: new EventEmitter().setMaxListeners(0),
}))

async function load(): Promise<void> {
  const tokens = await db().apiToken.findMany({ select: { ...GRANT_FIELDS, hash: true } })
  keepRoster({ hasOwner: await hasOwner(), grants: new Map(tokens.map((token) => [token.hash, token])) })
  state.changes.emit('change')
}

/** One load at a time, so that an older one cannot finish last. */
function refreshRoster(): Promise<void> {
  state.loading = state.loading.then(load, load)
  return state.loading
}

const keepRefreshing = (): Promise<void> => untilDone('roster', refreshRoster)

/** Loads the roster when the web process starts, and keeps it current from then on. */
export async function followAccess(): Promise<void> {
  const subscribe = (): Promise<unknown> =>
    subscribeToInstance((_change, workspaceId) => {
      if (workspaceId === null) void keepRefreshing()
    })
  await untilDone('roster', subscribe)
  await keepRefreshing()
}

/** Returns the function that unsubscribes. */
export function onAccessChange(listener: () => void): () => void {
  state.changes.on('change', listener)
  return () => state.changes.off('change', listener)
}

/**
 * Every change of who may do what goes through here, one at a time, so that two stewards cannot remove each other.
 * By the time it resolves, this process's proxy knows of it. Other processes hear of it as it commits.
 */
export async function changingAccess<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = await transaction(async () => {
    await db().$executeRaw`SELECT pg_advisory_xact_lock(hashtext('ethogram:access'))`
    const done = await work()
    await announceToInstance({ topic: 'access' })
    return done
  })
  // The change is committed. If this read fails, the announcement's own is tried until it works.
  if (isRosterKept()) {
    await refreshRoster().catch((error: unknown) => {
      countFailure('roster', error)
      void keepRefreshing()
    })
  }
  return result
}
