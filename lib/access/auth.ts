// better-auth checks passwords and keeps sessions. Its own routes are not served, so nobody can sign up through them.
import { prismaAdapter } from 'better-auth/adapters/prisma'
import { betterAuth } from 'better-auth/minimal'
import { v7 as newId } from 'uuid'
import { MIN_PASSWORD_LENGTH } from '@/lib/client/views/accounts'
import { db } from '@/lib/db/client'
import { readExposure } from './exposure'
import { MAX_PASSWORD_LENGTH } from './fields'
import { COOKIE_PREFIX } from './page-access'
import { newSecret } from './secrets'

const SESSION_SECONDS = 30 * 24 * 60 * 60

async function cookieSecret(): Promise<string> {
  await db().cookieSecret.createMany({ data: { id: 1, secret: newSecret() }, skipDuplicates: true })
  return (await db().cookieSecret.findUniqueOrThrow({ where: { id: 1 } })).secret
}

function configured(secret: string) {
  const { publicUrl } = readExposure()
  // The variable would outrank the option below.
  process.env.BETTER_AUTH_TELEMETRY = '0'
  return betterAuth({
    secret,
    baseURL: publicUrl ?? 'http://localhost',
    database: prismaAdapter(db(), { provider: 'postgresql' }),
    telemetry: { enabled: false },
    // Its messages hold email addresses and database errors.
    logger: { disabled: true },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: {
      cookiePrefix: COOKIE_PREFIX,
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
      ipAddress: { disableIpTracking: true },
      database: { generateId: () => newId() },
    },
  })
}

type Auth = ReturnType<typeof configured>

let auth: Auth | undefined

/** Never call it inside a transaction: it has the outer client. */
export async function authApi(): Promise<Auth['api']> {
  auth ??= configured(await cookieSecret())
  return auth.api
}
