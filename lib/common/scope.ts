import { EthogramError } from './errors'

/**
 * `read` includes conversation text, and `read-figures` does not.
 * `instance` reaches beyond a workspace, to the server's disk and network. It takes a steward who owns the instance.
 */
export type Permission = 'read' | 'read-figures' | 'read-edition' | 'record' | 'steward' | 'instance'

const GRANTS = {
  watcher: ['read', 'read-figures', 'read-edition'],
  steward: ['read', 'read-figures', 'read-edition', 'record', 'steward'],
  researcher: ['read-figures'],
  /** An observed agent stays on its own side of the wall. */
  agent: ['read-edition', 'record'],
} as const satisfies Record<string, Permission[]>

export type Role = keyof typeof GRANTS

export interface Actor {
  /** Of a person or a token. Names need not differ. */
  id?: string
  name: string
  role: Role
  /** The one agent that an agent's token speaks for. That agent may not exist yet. */
  agentId?: string
  /** What that agent was called when the token was made. */
  agentName?: string
  /** Set for the instance's owner, and for whoever runs it without accounts or from its command line. */
  ownsInstance?: boolean
}

/** Who is acting, and in which workspace. Every function that touches data takes one. */
export interface Scope {
  actor: Actor
  workspaceId: string
}

export function may(actor: Pick<Actor, 'role' | 'ownsInstance'>, permission: Permission): boolean {
  if (permission === 'instance') return actor.ownsInstance === true && may(actor, 'steward')
  const granted: readonly Permission[] = GRANTS[actor.role]
  return granted.includes(permission)
}

/** Refuses an actor who has none of the permissions. */
export function permit({ actor }: Scope, permission: Permission, ...others: Permission[]): void {
  if ([permission, ...others].some((each) => may(actor, each))) return
  const lacking = `The ${actor.role} role does not have the "${permission}" permission.`
  throw new EthogramError('forbidden', permission === 'instance' ? 'Only the instance’s owner can do this.' : lacking)
}

/** Refuses an agent's token for any other agent, in the same words whether or not that one exists. */
export function permitAgent({ actor }: Scope, agentId: string): void {
  if (actor.agentId !== undefined && actor.agentId !== agentId) {
    throw new EthogramError('forbidden', 'This token speaks for one agent, and the request names another.')
  }
}

export function workerScope(workspaceId: string): Scope {
  return { actor: { name: 'worker', role: 'steward' }, workspaceId }
}
