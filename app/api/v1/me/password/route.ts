import { z } from 'zod'
import { personRoute, withCookies } from '@/app/api/_http/account-routes'
import { attempt } from '@/lib/access/attempts'
import { newPasswordSchema, passwordSchema } from '@/lib/access/fields'
import { changePassword } from '@/lib/access/sessions'

export const POST = personRoute(
  {
    summary: 'Change your password, and sign out everywhere else',
    body: z.strictObject({ currentPassword: passwordSchema, newPassword: newPasswordSchema }),
  },
  async ({ person, headers, address, body }) => {
    const passwords = await body()
    const change = (): Promise<string[]> => changePassword(person, headers, passwords)
    return withCookies(await attempt({ address, target: person.email }, change))
  },
)
