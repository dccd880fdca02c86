import { z } from 'zod'
import { openRoute, withCookies } from '@/app/api/_http/account-routes'
import { attempt } from '@/lib/access/attempts'
import { newUserSchema } from '@/lib/access/fields'
import { joinAsNewUser } from '@/lib/access/invitations'
import { signIn } from '@/lib/access/sessions'

export const POST = openRoute(
  {
    summary: 'Accept an invitation with a new account, and sign in',
    body: newUserSchema.extend({ secret: z.string() }),
    status: 201,
  },
  async ({ address, body, now }) => {
    const { secret, ...user } = await body()
    await attempt({ address }, () => joinAsNewUser(secret, user, now))
    return withCookies(await signIn(user, now), 201)
  },
)
