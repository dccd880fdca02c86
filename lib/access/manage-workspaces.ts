import { v7 as newId } from 'uuid'
import { z } from 'zod'
import type { WorkspaceView } from '@/lib/client/views/accounts'
import { EthogramError } from '@/lib/common/errors'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { changingAccess } from './access-changes'
import { type Member, memberAt } from './callers'
import { nameSchema } from './fields'
import { asSteward } from './members'
import type { Person } from './sessions'
import { ensureWorkspace, machineTimeZone } from './workspaces'

export const workspaceSchema = z.strictObject({ name: nameSchema })

/** A workspace's steward can invite people to the server, so nobody may gain that by making one. */
export function mayCreateWorkspace({ ownsInstance, memberships }: Person): boolean {
  return ownsInstance || memberships.some(({ role }) => role === 'steward')
}

/** The same refusal whether or not the workspace exists. */
export function memberIn(person: Person, workspaceId: string): Member {
  const seat = person.memberships.find(({ workspace }) => workspace.id === workspaceId)
  if (!seat) throw new EthogramError('not_found', 'You have no workspace with that id.')
  return memberAt(person, seat)
}

/** For the caller to run inside `changingAccess`. */
export async function chooseWorkspace({ sessionId }: Person, chosenWorkspaceId: string): Promise<void> {
  await db().session.updateMany({ where: { id: sessionId }, data: { chosenWorkspaceId } })
}

export async function switchWorkspace(person: Person, id: string): Promise<void> {
  const { workspaceId } = memberIn(person, id)
  await changingAccess(() => chooseWorkspace(person, workspaceId))
}

export async function createWorkspace(person: Person, name: string, now: Date): Promise<WorkspaceView> {
  if (!mayCreateWorkspace(person)) throw new EthogramError('forbidden', 'Only a steward can create a workspace.')
  const id = newId()
  await changingAccess(async () => {
    await ensureWorkspace({ id, name, timeZone: machineTimeZone() }, now)
    await db().membership.create({
      data: { id: newId(), workspaceId: id, userId: person.id, role: 'steward', createdAt: now },
    })
  })
  return { id, name, role: 'steward' }
}

export function renameWorkspace(member: Member, name: string): Promise<WorkspaceView> {
  return asSteward(member, async () => {
    await db().workspace.update({ where: { id: member.workspaceId }, data: { name } })
    return { id: member.workspaceId, name, role: 'steward' }
  })
}

/** Erases all that the workspace holds, and the jobs that wait for it. The caller must give its name. */
export function deleteWorkspace(member: Member, confirmedName: string): Promise<void> {
  const id = member.workspaceId
  async function erase(): Promise<void> {
    const { count } = await db().workspace.deleteMany({ where: { id, name: confirmedName } })
    if (count === 0) throw new EthogramError('invalid', 'That is not this workspace’s name. Nothing was deleted.')
    await db().$executeRaw`
      SELECT graphile_worker.remove_job(key) FROM graphile_worker._private_jobs
      WHERE key IS NOT NULL AND payload->>'workspaceId' = ${id}`
  }
  return asSteward(member, () => withWorkspaceLock(member, erase))
}
