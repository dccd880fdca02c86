import { z } from 'zod'
import { openRoute, withCookies } from '@/app/api/_http/account-routes'
import { attempt } from '@/lib/access/attempts'
import { readExposure } from '@/lib/access/exposure'
import { newUserSchema } from '@/lib/access/fields'
import { signIn } from '@/lib/access/sessions'
import { createOwner } from '@/lib/access/users'

export const POST = openRoute(
  {
    summary: 'Make the first owner with the code from the terminal, and sign in',
    body: newUserSchema.extend({ code: z.string() }),
    status: 201,
  },
  async ({ address, body, now }) => {
    const { code, ...user } = await body()
    await attempt({ address }, () => createOwner(user, code, readExposure().setupCodeHash, now))
    return withCookies(await signIn(user, now), 201)
  },
)
