import { EthogramError } from './errors'

/** `read` includes conversation text, and `read-figures` does not. */
export type Permission = 'read' | 'read-figures' | 'read-edition' | 'record' | 'steward'

const GRANTS = {
  watcher: ['read', 'read-figures', 'read-edition'],
  steward: ['read', 'read-figures', 'read-edition', 'record', 'steward'],
  researcher: ['read-figures'],
  /** An observed agent stays on its own side of the wall. */
  agent: ['read-edition', 'record'],
} as const satisfies Record<string, Permission[]>

export type Role = keyof typeof GRANTS

export interface Actor {
  name: string
  role: Role
  /** The one agent that an agent's token speaks for. That agent may not exist yet. */
  agentId?: string
  /** Set for the instance's owner, and for whoever runs it without accounts or from its command line. */
  ownsInstance?: boolean
}

/** Who is acting, and in which workspace. Every function that touches data takes one. */
export interface Scope {
  actor: Actor
  workspaceId: string
}

export function permit({ actor }: Scope, permission: Permission): void {
  const granted: readonly Permission[] = GRANTS[actor.role]
  if (!granted.includes(permission)) {
    throw new EthogramError('forbidden', `The ${actor.role} role does not have the "${permission}" permission.`)
  }
}

export function workerScope(workspaceId: string): Scope {
  return { actor: { name: 'worker', role: 'steward' }, workspaceId }
}
