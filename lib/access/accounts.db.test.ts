import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { TestWorkspace } from '@/test/workspace'
import type { Member } from './callers'
import { invite, joinAsNewUser, listInvitations, readOffer } from './invitations'
import { changeRole, removeMember } from './members'
import { signIn } from './sessions'
import { createToken } from './tokens'
import { addUser, hashed, resetPassword } from './users'

const NOW = new Date('2026-05-01T09:00:00Z')
const PASSWORD = 'a long enough password'

const newUser = () => ({ name: 'Wim', email: `${randomUUID()}@example.org`, password: PASSWORD })
const inviteFor = (member, days) => invite(member, { role: 'watcher', label: '', days }, 'http://localhost', NOW)

async function stewards(count: number): Promise<Member[]> {
  const { workspaceId } = (await TestWorkspace.create(NOW)).scope
  const members: Member[] = []
  while (members.length < count) {
    const [membershipId, userId] = [randomUUID(), await addUser(await hashed(newUser()), NOW)]
    await db().membership.create({ data: { id: membershipId, workspaceId, userId, role: 'steward', createdAt: NOW } })
    members.push({ actor: { name: 'Wim', role: 'steward' }, workspaceId, userId, membershipId })
  }
  return members
}

test('an invitation works until the moment that it expires', async () => {
  const [steward] = await stewards(1)
  const { secret } = await inviteFor(steward, 2)
  const [justBefore, expiry] = [new Date('2026-05-03T08:59:59.999Z'), new Date('2026-05-03T09:00:00Z')]
  const openAt = async (time) => (await listInvitations(steward, { limit: 10 }, time)).items.length

  expect([await openAt(justBefore), await openAt(expiry)]).toEqual([1, 0])
  await expect(joinAsNewUser(secret, newUser(), expiry)).rejects.toThrow('has expired')
  expect(await joinAsNewUser(secret, newUser(), justBefore)).toBe(steward.workspaceId)
})

test('an invitation ends with its maker’s stewardship', async () => {
  const [maker, other] = await stewards(2)
  const { secret } = await inviteFor(maker, 7)
  expect(await readOffer(secret, NOW)).toMatchObject({ role: 'watcher' })
  await changeRole(other, maker.membershipId, 'watcher')
  await expect(readOffer(secret, NOW)).rejects.toThrow('was withdrawn')
})

test('two stewards who remove each other at once leave one, who cannot step down', async () => {
  const [one, other] = await stewards(2)
  const outcomes = await Promise.allSettled([
    removeMember(one, other.membershipId),
    removeMember(other, one.membershipId),
  ])
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])

  const last = outcomes[0].status === 'fulfilled' ? one : other
  await expect(changeRole(last, last.membershipId, 'watcher')).rejects.toThrow('needs a steward')
  await expect(removeMember(last, last.membershipId)).rejects.toThrow('needs a steward')
  expect(await db().membership.findMany({ where: { workspaceId: last.workspaceId } })).toMatchObject([
    { role: 'steward' },
  ])
})

test('the store holds no token, invitation or password as it was given', async () => {
  const [steward] = await stewards(1)
  const { token } = await createToken(steward, { name: 'nightly job', role: 'watcher' }, NOW)
  const { secret } = await inviteFor(steward, 7)
  const { userId, membershipId } = steward
  const rows = [
    await db().apiToken.findFirstOrThrow({ where: { userId } }),
    await db().invitation.findFirstOrThrow({ where: { membershipId } }),
    await db().account.findFirstOrThrow({ where: { userId } }),
  ]
  for (const given of [token.slice(4), secret, PASSWORD]) expect(JSON.stringify(rows)).not.toContain(given)
})

test('a sign-in that a reset overtakes leaves no session', async () => {
  const user = newUser()
  const userId = await addUser(await hashed(user), NOW)
  await signIn(user, NOW)
  expect(await db().session.count({ where: { userId } })).toBe(1)

  async function keepSigningIn(): Promise<void> {
    for (;;) await signIn(user, NOW)
  }
  const ended = Promise.allSettled([keepSigningIn(), keepSigningIn(), keepSigningIn()])
  await resetPassword(user.email, NOW)
  for (const outcome of await ended) expect(outcome).toMatchObject({ reason: { code: 'unauthenticated' } })
  expect(await db().session.count({ where: { userId } })).toBe(0)
})
