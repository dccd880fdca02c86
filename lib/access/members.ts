import type { MemberRole, MemberView } from '@/lib/client/views/accounts'
import { EthogramError } from '@/lib/common/errors'
import type { List } from '@/lib/common/list'
import { permit } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import { changingAccess } from './access-changes'
import type { Member } from './callers'

/** Changes access as the member is now, and not as they were when their request began. */
export function asMember<Result>(member: Member, work: (current: Member) => Promise<Result>): Promise<Result> {
  return changingAccess(async () => {
    const found = await db().membership.findUnique({ where: { id: member.membershipId }, select: { role: true } })
    if (!found) throw new EthogramError('forbidden', 'You are not a member of this workspace.')
    await announce(member, { topic: 'access' })
    return work({ ...member, actor: { ...member.actor, role: found.role } })
  })
}

export function asSteward<Result>(member: Member, work: () => Promise<Result>): Promise<Result> {
  return asMember(member, (current) => {
    permit(current, 'steward')
    return work()
  })
}

/** A steward sees everyone. Anyone else sees themselves, and the stewards whom they can ask for more. */
export async function listMembers(member: Member, page: Page): Promise<List<MemberView>> {
  const { afterCursor, ...order } = newestFirst('createdAt', page)
  const visible =
    member.actor.role === 'steward' ? {} : { OR: [{ id: member.membershipId }, { role: 'steward' as const }] }
  const rows = await db().membership.findMany({
    where: { workspaceId: member.workspaceId, AND: [visible, afterCursor] },
    include: { user: { select: { name: true, email: true, ownsInstance: true } } },
    ...order,
  })
  const views = rows.map(({ id, role, user, createdAt }) => {
    return { id, ...user, role, isYou: id === member.membershipId, joinedAt: createdAt.toISOString() }
  })
  return pageOf(views, page, ({ joinedAt, id }) => [joinedAt, id])
}

/** Refuses a change that found nobody, or that left no steward. Either undoes the transaction. */
async function check({ workspaceId }: Member, { count }: { count: number }): Promise<void> {
  if (count === 0) throw new EthogramError('not_found', 'This workspace has no member with that id.')
  if (await db().membership.count({ where: { workspaceId, role: 'steward' } })) return
  throw new EthogramError('conflict', 'A workspace needs a steward. Make someone else one first.')
}

/** The owner's folders, keys and addresses serve the workspace, and only as its steward can they take those back. */
async function protectOwner({ workspaceId, membershipId }: Member, id: string): Promise<void> {
  const where = { id, workspaceId, role: 'steward' as const, user: { ownsInstance: true } }
  if (id === membershipId || (await db().membership.count({ where })) === 0) return
  throw new EthogramError('forbidden', 'The server’s owner stays a steward until they step down themselves.')
}

export function changeRole(member: Member, id: string, role: MemberRole): Promise<void> {
  return asSteward(member, async () => {
    await protectOwner(member, id)
    const where = { id, workspaceId: member.workspaceId }
    await check(member, await db().membership.updateMany({ where, data: { role } }))
    // Or a former steward could let anyone in, themselves under another name included.
    if (role !== 'steward') await db().invitation.deleteMany({ where: { membershipId: id } })
  })
}

/** Anyone may leave. A member's tokens and invitations go with them. */
export function removeMember(member: Member, id: string): Promise<void> {
  return asMember(member, async (current) => {
    if (id !== member.membershipId) permit(current, 'steward')
    await protectOwner(member, id)
    await check(member, await db().membership.deleteMany({ where: { id, workspaceId: member.workspaceId } }))
  })
}
