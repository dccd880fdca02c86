import { hashPassword } from 'better-auth/crypto'
import { v7 as newId } from 'uuid'
import { DEFAULT_WORKSPACE_ID } from '@/lib/common/default-workspace'
import { EthogramError } from '@/lib/common/errors'
import { db } from '@/lib/db/client'
import { changingAccess } from './access-changes'
import { WrongGuess } from './attempts'
import type { NewUser } from './fields'
import { hashOfCode, newCode } from './secrets'
import { hasOwner, localScope } from './workspaces'

export interface HashedUser extends Omit<NewUser, 'password'> {
  passwordHash: string
  ownsInstance?: boolean
}

/** Slow by design, so it is done before any transaction begins. */
export async function hashed({ name, email, password }: NewUser): Promise<HashedUser> {
  return { name, email, passwordHash: await hashPassword(password) }
}

/** Written here and not by better-auth, so that the user and their membership commit together. */
export async function addUser({ passwordHash, ...user }: HashedUser, now: Date): Promise<string> {
  if (await db().user.count({ where: { email: user.email } })) {
    throw new EthogramError('conflict', 'That email address already has an account. Sign in with it to accept.')
  }
  const id = newId()
  const times = { createdAt: now, updatedAt: now }
  const account = { id: newId(), accountId: id, providerId: 'credential', password: passwordHash, ...times }
  await db().user.create({ data: { id, ...user, ...times, accounts: { create: account } } })
  return id
}

async function refuseSecondOwner(): Promise<void> {
  if (await hasOwner())
    throw new EthogramError('conflict', 'Ethogram already has an owner. Ask them for an invitation.')
}

/** The first owner becomes the steward of all that was gathered without accounts. */
export async function createOwner(user: NewUser, code: string, codeHash: string | undefined, now: Date): Promise<void> {
  await refuseSecondOwner()
  if (hashOfCode(code) !== codeHash) {
    throw new WrongGuess('forbidden', 'That is not the setup code. `ethogram start` printed it in its terminal.')
  }
  const owner = { ...(await hashed(user)), ownsInstance: true }
  await changingAccess(async () => {
    await refuseSecondOwner()
    await localScope(now)
    const userId = await addUser(owner, now)
    await db().membership.create({
      data: { id: newId(), workspaceId: DEFAULT_WORKSPACE_ID, userId, role: 'steward', createdAt: now },
    })
  })
}

/** For whoever can open the store. Signs the user out everywhere, and resolves to their new password. */
export async function resetPassword(email: string, now: Date): Promise<string> {
  const user = await db().user.findUnique({ where: { email }, select: { id: true } })
  if (!user) {
    const owner = await db().user.findFirst({ where: { ownsInstance: true }, select: { email: true } })
    const hint = owner ? `The owner's is ${owner.email}.` : 'This store has no accounts.'
    throw new EthogramError('not_found', `No account has the address ${email}. ${hint}`)
  }
  const password = newCode()
  const data = { password: await hashPassword(password), updatedAt: now }
  await changingAccess(async () => {
    await db().account.updateMany({ where: { userId: user.id, providerId: 'credential' }, data })
    await db().session.deleteMany({ where: { userId: user.id } })
  })
  return password
}
