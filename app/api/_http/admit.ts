import { countRequest } from '@/lib/access/allowance'
import { type Permission, permit, type Scope } from '@/lib/common/scope'
import type { Operation } from './operation'

/** `member` is any caller who is known, whatever their role. `nothing` is for a route that does not ask who calls. */
export type Access = Permission | 'member' | 'nothing'

/** A route that does not say is closed to researchers and agents, and unless it only reads, to watchers too. */
export function accessOf({ needs }: Pick<Operation, 'needs'>, method: string): Access {
  return needs ?? (['GET', 'HEAD'].includes(method.toUpperCase()) ? 'read' : 'steward')
}

/** Comes before the query, the body or the subject is looked at, so that a refusal says nothing about them. */
export async function admit(scope: Scope, access: Access): Promise<void> {
  await countRequest(scope)
  if (access !== 'member' && access !== 'nothing') permit(scope, access)
}
