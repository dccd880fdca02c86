import { MEMBER_ROLES, type MemberRole, type TokenRole } from '@/lib/client/views/accounts'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'

/** A stored token, with what is true of its maker now. */
export interface Grant {
  id: string
  name: string
  role: TokenRole
  agentId: string | null
  agentName: string | null
  user: { ownsInstance: boolean }
  membership: { workspaceId: string; role: MemberRole } | null
}

export const GRANT_FIELDS = {
  id: true,
  name: true,
  role: true,
  agentId: true,
  agentName: true,
  user: { select: { ownsInstance: true } },
  membership: { select: { workspaceId: true, role: true } },
} as const

/** A token never does more than its maker could do now. Null if that leaves it nothing. */
export function actingRole({ role, user, membership }: Pick<Grant, 'role' | 'user' | 'membership'>): TokenRole | null {
  if (role === 'metrics') return user.ownsInstance ? role : null
  if (!membership) return null
  if (role === 'agent') return membership.role === 'steward' ? role : null
  return MEMBER_ROLES.indexOf(role) <= MEMBER_ROLES.indexOf(membership.role) ? role : membership.role
}

export function knownGrant(grant: Grant | null | undefined): Grant {
  if (!grant) throw new EthogramError('unauthenticated', 'This token is not valid. It may have been revoked.')
  return grant
}

/** No token owns the instance, whoever made it. */
export function scopeOfGrant(grant: Grant): Scope {
  const role = actingRole(grant)
  if (role === 'metrics') throw new EthogramError('forbidden', 'This token reads /metrics, and nothing else.')
  if (!role || !grant.membership) {
    throw new EthogramError('forbidden', 'This token is suspended, because its maker is no longer a steward.')
  }
  const { id, name, agentId, agentName } = grant
  const actor = { id, name: `token “${name}”`, role, agentId: agentId ?? undefined, agentName: agentName ?? undefined }
  return { actor, workspaceId: grant.membership.workspaceId }
}
