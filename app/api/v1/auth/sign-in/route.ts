import { z } from 'zod'
import { openRoute, withCookies } from '@/app/api/_http/account-routes'
import { attempt } from '@/lib/access/attempts'
import { emailSchema, passwordSchema } from '@/lib/access/fields'
import { signIn } from '@/lib/access/sessions'

export const POST = openRoute(
  { summary: 'Sign in, and get a session cookie', body: z.object({ email: emailSchema, password: passwordSchema }) },
  async ({ address, body, now }) => {
    const credentials = await body()
    return withCookies(await attempt({ address, target: credentials.email }, () => signIn(credentials, now)))
  },
)
