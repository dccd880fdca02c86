import { EventEmitter } from 'node:events'
import pg from 'pg'
import type { Change } from '@/lib/common/change'
import { countFailure } from '@/lib/common/failures'
import { permit, type Scope } from '@/lib/common/scope'
import { databaseUrl, db } from './client'

const CHANNEL = 'ethogram_changes'
const RECONNECT_MS = 1000
/** The event that hears every change, whichever workspace it is in. */
const INSTANCE = 'instance'

/** Tells open panels what to fetch again. Inside a transaction, they hear of it when it commits. */
export async function announce(scope: Pick<Scope, 'workspaceId'>, change: Change): Promise<void> {
  const payload = JSON.stringify({ workspaceId: scope.workspaceId, change })
  await db().$executeRaw`SELECT pg_notify(${CHANNEL}, ${payload})`
}

/** For a change that belongs to no workspace. Only `subscribeToInstance` hears it. */
export async function announceToInstance(change: Change): Promise<void> {
  await db().$executeRaw`SELECT pg_notify(${CHANNEL}, ${JSON.stringify({ workspaceId: null, change })})`
}

/** Emits changes under their workspace's id. All subscribers of a process share its one connection. */
const workspaces = new EventEmitter().setMaxListeners(0)
let listening: Promise<pg.Client> | undefined

function relay({ payload }: pg.Notification): void {
  if (!payload) return
  const { workspaceId, change } = JSON.parse(payload) as { workspaceId: string | null; change: Change }
  if (workspaceId) workspaces.emit(workspaceId, change)
  workspaces.emit(INSTANCE, change, workspaceId)
}

async function connect(): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: databaseUrl() })
  client.on('notification', relay)
  client.on('error', (error) => countFailure('listener', error))
  await client.connect()
  client.once('end', () => {
    listening = undefined
    reconnectSoon()
  })
  await client.query(`LISTEN ${CHANNEL}`)
  return client
}

function listen(): Promise<pg.Client> {
  listening ??= connect().catch((error: unknown) => {
    listening = undefined
    throw error
  })
  return listening
}

function reconnectSoon(): void {
  const retry = async (): Promise<void> => {
    if (workspaces.eventNames().length === 0) return
    await listen()
    // Whatever was announced in between is lost.
    for (const name of workspaces.eventNames()) workspaces.emit(name, { topic: 'everything' }, null)
  }
  const retryLater = (error: unknown): void => {
    countFailure('listener', error)
    reconnectSoon()
  }
  setTimeout(() => retry().catch(retryLater), RECONNECT_MS).unref()
}

/** Resolves, once no change can be missed, to the function that unsubscribes. */
export async function subscribe(scope: Scope, listener: (change: Change) => void): Promise<() => void> {
  permit(scope, 'read-figures')
  await listen()
  workspaces.on(scope.workspaceId, listener)
  return () => workspaces.off(scope.workspaceId, listener)
}

/** For the process's own caches, for as long as it runs. A change with no workspace may concern any. */
export async function subscribeToInstance(
  listener: (change: Change, workspaceId: string | null) => void,
): Promise<void> {
  await listen()
  workspaces.on(INSTANCE, listener)
}
