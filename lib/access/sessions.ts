import { isAPIError } from 'better-auth/api'
import type { MemberRole } from '@/lib/client/views/accounts'
import { EthogramError } from '@/lib/common/errors'
import { db } from '@/lib/db/client'
import { changingAccess } from './access-changes'
import { WrongGuess } from './attempts'
import { authApi } from './auth'
import { hasSessionCookie } from './page-access'

export interface Seat {
  id: string
  role: MemberRole
  workspace: { id: string; name: string }
}

/** Someone who has signed in. */
export interface Person {
  id: string
  name: string
  email: string
  ownsInstance: boolean
  sessionId: string
  chosenWorkspaceId: string | null
  /** Oldest first. */
  memberships: Seat[]
}

/** The values of Set-Cookie. */
export type Cookies = string[]

const USER_FIELDS = {
  id: true,
  name: true,
  email: true,
  ownsInstance: true,
  memberships: {
    select: { id: true, role: true, workspace: { select: { id: true, name: true } } },
    orderBy: { createdAt: 'asc' },
  },
} as const

export async function findPerson(headers: Headers): Promise<Person | null> {
  if (!hasSessionCookie(headers)) return null
  const found = await (await authApi()).getSession({ headers }).catch((cause: unknown) => {
    // better-auth keeps the database's own error to itself.
    throw new EthogramError('unavailable', 'Your sign-in could not be checked. Try again shortly.', { cause })
  })
  if (!found) return null
  const select = { chosenWorkspaceId: true, user: { select: USER_FIELDS } }
  const session = await db().session.findUnique({ where: { id: found.session.id }, select })
  return session && { ...session.user, sessionId: found.session.id, chosenWorkspaceId: session.chosenWorkspaceId }
}

function whenWrong(code: string, refusal: WrongGuess): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.body?.code === code ? refusal : error
  }
}

/** Waits for a change of the password that is under way. */
async function storedPassword(email: string): Promise<string | undefined> {
  const [account] = await db().$queryRaw<{ password: string }[]>`
    SELECT account.password FROM "Account" account JOIN "User" person ON person.id = account."userId"
    WHERE person.email = ${email} FOR SHARE OF account`
  return account?.password
}

export async function signIn({ email, password }: { email: string; password: string }, now: Date): Promise<Cookies> {
  const wrong = new WrongGuess('unauthenticated', 'The email address or the password is wrong.')
  const checkedAgainst = await storedPassword(email)
  const { headers, response } = await (await authApi())
    .signInEmail({ body: { email, password }, returnHeaders: true })
    .catch(whenWrong('INVALID_EMAIL_OR_PASSWORD', wrong))
  // The check is slow. A reset that came during it has ended every session but this one.
  if ((await storedPassword(email)) !== checkedAgainst) {
    await db().session.deleteMany({ where: { token: response.token } })
    throw wrong
  }
  await db().session.deleteMany({ where: { expiresAt: { lt: now } } })
  return headers.getSetCookie()
}

export async function signOut(headers: Headers): Promise<Cookies> {
  const person = await findPerson(headers)
  // better-auth would report success even if it could not delete the session.
  if (person) await changingAccess(() => db().session.deleteMany({ where: { id: person.sessionId } }))
  return (await (await authApi()).signOut({ headers, returnHeaders: true })).headers.getSetCookie()
}

/** Ends all of the person's sessions, and gives this browser a new one. */
export async function changePassword(
  person: Person,
  headers: Headers,
  passwords: { currentPassword: string; newPassword: string },
): Promise<Cookies> {
  const changed = await (await authApi())
    .changePassword({ headers, body: { ...passwords, revokeOtherSessions: true }, returnHeaders: true })
    .catch(whenWrong('INVALID_PASSWORD', new WrongGuess('invalid', 'The current password is wrong.')))
  const { chosenWorkspaceId } = person
  await changingAccess(() => db().session.updateMany({ where: { userId: person.id }, data: { chosenWorkspaceId } }))
  return changed.headers.getSetCookie()
}
