import { v7 as newId } from 'uuid'
import { z } from 'zod'
import type { InvitationOffer, InvitationView, MemberRole, NewInvitationView } from '@/lib/client/views/accounts'
import { DAY_MS } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import type { List } from '@/lib/common/list'
import { permit } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import { changingAccess } from './access-changes'
import { WrongGuess } from './attempts'
import type { Member } from './callers'
import { labelSchema, memberRoleSchema, type NewUser } from './fields'
import { chooseWorkspace } from './manage-workspaces'
import { asSteward } from './members'
import { hashOf, newSecret } from './secrets'
import type { Person } from './sessions'
import { addUser, hashed } from './users'

export const invitationSchema = z.strictObject({
  role: memberRoleSchema,
  label: labelSchema.default('').describe('Whom it is for, as a reminder.'),
  days: z.int().min(1).max(30).default(7).describe('How long the link works.'),
})

const WITH_MAKER = {
  membership: { select: { user: { select: { name: true } }, workspace: { select: { id: true, name: true } } } },
} as const

interface Row {
  id: string
  label: string
  role: MemberRole
  expiresAt: Date
  membership: { user: { name: string }; workspace: { id: string; name: string } }
}

function viewOf({ id, label, role, expiresAt, membership }: Row): InvitationView {
  return { id, label, role, invitedBy: membership.user.name, expiresAt: expiresAt.toISOString() }
}

export function invite(
  member: Member,
  { days, ...invitation }: z.output<typeof invitationSchema>,
  origin: string,
  now: Date,
): Promise<NewInvitationView> {
  const secret = newSecret()
  const times = { createdAt: now, expiresAt: new Date(now.getTime() + days * DAY_MS) }
  return asSteward(member, async () => {
    await db().invitation.deleteMany({ where: { membershipId: member.membershipId, expiresAt: { lte: now } } })
    const data = { id: newId(), membershipId: member.membershipId, hash: hashOf(secret), ...invitation, ...times }
    const row = await db().invitation.create({ data, include: WITH_MAKER })
    // A browser sends no fragment to a server, so the secret reaches no access log.
    return { ...viewOf(row), secret, link: `${origin}/invitation#${secret}` }
  })
}

export async function listInvitations(member: Member, page: Page, now: Date): Promise<List<InvitationView>> {
  permit(member, 'steward')
  const { afterCursor, ...order } = newestFirst('createdAt', page)
  const where = { membership: { workspaceId: member.workspaceId }, expiresAt: { gt: now }, ...afterCursor }
  const rows = await db().invitation.findMany({ where, include: WITH_MAKER, ...order })
  const { items, next } = pageOf(rows, page, ({ createdAt, id }) => [createdAt, id])
  return { items: items.map(viewOf), next }
}

export function withdrawInvitation(member: Member, id: string): Promise<void> {
  return asSteward(member, async () => {
    const { count } = await db().invitation.deleteMany({
      where: { id, membership: { workspaceId: member.workspaceId } },
    })
    if (count === 0) throw new EthogramError('not_found', 'This workspace has no invitation with that id.')
  })
}

async function findOpen(secret: string, now: Date): Promise<Row> {
  const where = { hash: hashOf(secret), expiresAt: { gt: now } }
  const row = await db().invitation.findFirst({ where, include: WITH_MAKER })
  if (row) return row
  throw new WrongGuess('not_found', 'This invitation has been used, has expired or was withdrawn. Ask for a new one.')
}

export async function readOffer(secret: string, now: Date): Promise<InvitationOffer> {
  const { role, membership } = await findOpen(secret, now)
  return { workspace: membership.workspace.name, role, invitedBy: membership.user.name }
}

/** Resolves to the workspace's id. */
async function redeem({ id, role, membership: { workspace } }: Row, userId: string, now: Date): Promise<string> {
  const seat = { workspaceId: workspace.id, userId }
  if (await db().membership.count({ where: seat })) {
    throw new EthogramError('conflict', 'You are already a member of this workspace. The link is still unused.')
  }
  await db().invitation.delete({ where: { id } })
  await db().membership.create({ data: { id: newId(), ...seat, role, createdAt: now } })
  await announce(seat, { topic: 'access' })
  return workspace.id
}

export async function joinAsNewUser(secret: string, user: NewUser, now: Date): Promise<string> {
  // Only the holder of a link gets to spend the time of a hash.
  await findOpen(secret, now)
  const newcomer = await hashed(user)
  return changingAccess(async () => redeem(await findOpen(secret, now), await addUser(newcomer, now), now))
}

export function joinAsPerson(secret: string, person: Person, now: Date): Promise<void> {
  return changingAccess(async () => chooseWorkspace(person, await redeem(await findOpen(secret, now), person.id, now)))
}
