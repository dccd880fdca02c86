// Decides who sent a request. What they may do is decided by their scope.
import { DEFAULT_WORKSPACE_ID } from '@/lib/common/default-workspace'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { perProcess } from '@/lib/common/per-process'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { readExposure } from './exposure'
import { keptRoster, rosterRequiresAccounts } from './roster'
import { hashOf, TOKEN_PREFIX } from './secrets'
import { findPerson, type Person, type Seat } from './sessions'
import { actingRole, GRANT_FIELDS, type Grant, knownGrant, scopeOfGrant } from './token-rules'
import { hasOwner, localScope, localUserIn } from './workspaces'

/** Names the workspace of a signed-in request, so that a tab keeps to its own when another switches. */
export const WORKSPACE_HEADER = 'x-ethogram-workspace'
/** The proxy's Authorization is the provider's. No `x-ethogram-` header is forwarded. */
const PROXY_TOKEN_HEADER = 'x-ethogram-token'
const NOTE_USE_EVERY_MS = 60_000

export type Caller =
  | { kind: 'local'; scope: Scope }
  | { kind: 'token'; grant: Grant }
  | { kind: 'person'; person: Person; seat: Seat | null }

/** A person, acting in one of their workspaces. */
export interface Member extends Scope {
  userId: string
  membershipId: string
}

const lastNoted = perProcess('token-uses', () => new Map<string, number>())

function noteUse({ id }: Grant, now: Date): void {
  if (now.getTime() - (lastNoted.get(id) ?? 0) < NOTE_USE_EVERY_MS) return
  lastNoted.set(id, now.getTime())
  db()
    .apiToken.updateMany({ where: { id }, data: { lastUsedAt: now } })
    .catch((error: unknown) => countFailure('token', error))
}

export async function requiresAccounts(): Promise<boolean> {
  return readExposure().accounts || hasOwner()
}

/** Any other Authorization may be meant for a reverse proxy in front. */
function bearerToken(headers: Headers): string | null {
  const token = /^bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  return token?.startsWith(TOKEN_PREFIX) ? token : null
}

function seatOf({ memberships, chosenWorkspaceId }: Person, named: string | null): Seat | null {
  const seatIn = (id: string | null): Seat | undefined => memberships.find(({ workspace }) => workspace.id === id)
  return (named ? seatIn(named) : (seatIn(chosenWorkspaceId) ?? memberships[0])) ?? null
}

export async function findCaller(headers: Headers, now: Date): Promise<Caller> {
  if (!(await requiresAccounts())) return { kind: 'local', scope: await localScope(now) }
  const token = bearerToken(headers)
  if (token) {
    const grant = knownGrant(await db().apiToken.findUnique({ where: { hash: hashOf(token) }, select: GRANT_FIELDS }))
    noteUse(grant, now)
    return { kind: 'token', grant }
  }
  const person = await findPerson(headers)
  if (!person) throw new EthogramError('unauthenticated', 'Sign in, or send an API token as Authorization: Bearer.')
  return { kind: 'person', person, seat: seatOf(person, headers.get(WORKSPACE_HEADER)) }
}

export function personOf(caller: Caller): Person {
  if (caller.kind === 'person') return caller.person
  if (caller.kind === 'token') throw new EthogramError('forbidden', 'A token cannot manage accounts. Sign in for that.')
  throw new EthogramError('conflict', 'This server has no accounts. Start it with --accounts to have them.')
}

export function memberAt({ id: userId, name, ownsInstance }: Person, { id, role, workspace }: Seat): Member {
  return { actor: { id: userId, name, role, ownsInstance }, workspaceId: workspace.id, userId, membershipId: id }
}

export function memberOf(caller: Caller): Member {
  const person = personOf(caller)
  const seat = caller.kind === 'person' && caller.seat
  if (!seat) throw new EthogramError('forbidden', 'You are not a member of this workspace.')
  return memberAt(person, seat)
}

export function scopeOf(caller: Caller): Scope {
  if (caller.kind === 'local') return caller.scope
  if (caller.kind === 'token') return scopeOfGrant(caller.grant)
  const { actor, workspaceId } = memberOf(caller)
  return { actor, workspaceId }
}

/** Answers from memory. */
export function proxyScope(headers: Headers, now: Date): Scope {
  if (!rosterRequiresAccounts()) return localUserIn(DEFAULT_WORKSPACE_ID)
  const token = headers.get(PROXY_TOKEN_HEADER)
  if (!token) {
    const message = `Send an API token in the ${PROXY_TOKEN_HEADER} header. Authorization is the provider’s.`
    throw new EthogramError('unauthenticated', message)
  }
  const grant = knownGrant(keptRoster().grants.get(hashOf(token)))
  noteUse(grant, now)
  return scopeOfGrant(grant)
}

/** Metrics span all workspaces. A token is checked in memory, so that they can be read while the database is down. */
export async function permitMetrics(headers: Headers, now: Date): Promise<void> {
  if (!rosterRequiresAccounts()) return
  const token = bearerToken(headers)
  if (token) {
    const grant = knownGrant(keptRoster().grants.get(hashOf(token)))
    noteUse(grant, now)
    if (actingRole(grant) === 'metrics') return
  } else if (personOf(await findCaller(headers, now)).ownsInstance) return
  throw new EthogramError('forbidden', 'Metrics are for the instance’s owner, or a metrics token of theirs.')
}
