import { v7 as newId } from 'uuid'
import type { NewTokenView, TokenRole, TokenView } from '@/lib/client/views/accounts'
import { EthogramError } from '@/lib/common/errors'
import type { List } from '@/lib/common/list'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import type { Member } from './callers'
import { asMember } from './members'
import { hashOf, newSecret, TOKEN_PREFIX } from './secrets'
import { actingRole } from './token-rules'

export interface NewToken {
  name: string
  role: TokenRole
  /** Given exactly when the role is `agent`. */
  agent?: { id: string; name: string }
}

const WITH_MAKER = { user: { select: { name: true, ownsInstance: true } }, membership: true } as const

function viewOf(row: Prisma.ApiTokenGetPayload<{ include: typeof WITH_MAKER }>): TokenView {
  const { id, name, ending, role, agentName, user, createdAt, lastUsedAt } = row
  const times = { createdAt: createdAt.toISOString(), lastUsedAt: lastUsedAt?.toISOString() ?? null }
  return { id, name, ending, role, actsAs: actingRole(row), agent: agentName, madeBy: user.name, ...times }
}

/** A steward answers for all of the workspace's tokens, and anyone else for their own. */
function managedBy({ actor, workspaceId, membershipId, userId }: Member): Prisma.ApiTokenWhereInput {
  const inWorkspace = actor.role === 'steward' ? { membership: { workspaceId } } : { membershipId }
  return { OR: [inWorkspace, { userId, role: 'metrics' }] }
}

export function createToken(member: Member, { name, role, agent }: NewToken, now: Date): Promise<NewTokenView> {
  const token = TOKEN_PREFIX + newSecret()
  return asMember(member, async ({ userId, membershipId }) => {
    const data = {
      id: newId(),
      userId,
      membershipId: role === 'metrics' ? null : membershipId,
      name,
      hash: hashOf(token),
      ending: token.slice(-4),
      role,
      agentId: agent?.id,
      agentName: agent?.name,
      createdAt: now,
    }
    const view = viewOf(await db().apiToken.create({ data, include: WITH_MAKER }))
    if (view.actsAs === role) return { ...view, token }
    // This undoes the transaction.
    const maker = role === 'metrics' ? 'the instance’s owner' : 'someone whose own role can do as much'
    throw new EthogramError('forbidden', `Only ${maker} can make a token with the ${role} role.`)
  })
}

export async function listTokens(member: Member, page: Page): Promise<List<TokenView>> {
  const { afterCursor, ...order } = newestFirst('createdAt', page)
  const where = { AND: [managedBy(member), afterCursor] }
  const rows = await db().apiToken.findMany({ where, include: WITH_MAKER, ...order })
  return pageOf(rows.map(viewOf), page, ({ createdAt, id }) => [createdAt, id])
}

export function revokeToken(member: Member, id: string): Promise<void> {
  return asMember(member, async (current) => {
    const { count } = await db().apiToken.deleteMany({ where: { id, ...managedBy(current) } })
    if (count === 0) throw new EthogramError('not_found', 'You manage no token with that id.')
  })
}
