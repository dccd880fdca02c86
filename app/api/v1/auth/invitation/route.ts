import { z } from 'zod'
import { openRoute } from '@/app/api/_http/account-routes'
import { attempt } from '@/lib/access/attempts'
import { readOffer } from '@/lib/access/invitations'

/** A POST, so that the secret is in no address. */
export const POST = openRoute(
  { summary: 'See what an invitation offers, without using it', body: z.object({ secret: z.string() }) },
  async ({ address, body, now }) => {
    const { secret } = await body()
    return attempt({ address }, () => readOffer(secret, now))
  },
)
