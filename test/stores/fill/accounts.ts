import { randomUUID } from 'node:crypto'
import { invite, joinAsNewUser } from '@/lib/access/invitations'
import { createWorkspace, memberIn } from '@/lib/access/manage-workspaces'
import { hashOfCode } from '@/lib/access/secrets'
import { findPerson, signIn } from '@/lib/access/sessions'
import { createToken } from '@/lib/access/tokens'
import { createOwner } from '@/lib/access/users'
import { db } from '@/lib/db/client'
import { PASSWORD } from '@/test/accounts'
import type { TestWorkspace } from '@/test/workspace'

const OWNER = { name: 'Olive Owner', email: 'owner@example.org', password: PASSWORD }
const WATCHER = { name: 'Wren Watcher', email: 'watcher@example.org', password: PASSWORD }

/** Resolves to a steward's token. */
export async function addAccounts({ scope, now }: TestWorkspace): Promise<string> {
  await createOwner(OWNER, 'code', hashOfCode('code'), now)
  const cookie = (await signIn(OWNER, now)).map((each) => each.split(';')[0]).join('; ')
  const owner = await findPerson(new Headers({ cookie }))
  const steward = memberIn(owner, scope.workspaceId)

  const invitation = () => invite(steward, { role: 'watcher', label: '', days: 7 }, 'https://example.org', now)
  await joinAsNewUser((await invitation()).secret, WATCHER, now)
  await invitation()
  await createWorkspace(owner, 'Second', new Date(+now + 1000))
  // better-auth requires this table, and no flow that Ethogram offers writes to it.
  const times = { expiresAt: now, createdAt: now, updatedAt: now }
  await db().verification.create({ data: { id: randomUUID(), identifier: 'unused', value: '', ...times } })
  return (await createToken(steward, { name: 'reader', role: 'steward' }, now)).token
}
