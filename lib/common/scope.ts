import { EthogramError } from './errors'

export type Permission = 'read' | 'read-edition' | 'record' | 'steward'

const GRANTS = {
  watcher: ['read', 'read-edition'],
  steward: ['read', 'read-edition', 'record', 'steward'],
  /** An observed agent stays on its own side of the wall. */
  agent: ['read-edition', 'record'],
} as const satisfies Record<string, Permission[]>

export type Role = keyof typeof GRANTS

export interface Actor {
  name: string
  role: Role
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
