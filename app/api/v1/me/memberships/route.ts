import { z } from 'zod'
import { personRoute } from '@/app/api/_http/account-routes'
import { attempt } from '@/lib/access/attempts'
import { joinAsPerson } from '@/lib/access/invitations'

export const POST = personRoute(
  {
    summary: 'Accept an invitation with the account that you have, and switch to its workspace',
    body: z.object({ secret: z.string() }),
    status: 201,
  },
  async ({ person, address, body, now }) => {
    const { secret } = await body()
    await attempt({ address }, () => joinAsPerson(secret, person, now))
  },
)
