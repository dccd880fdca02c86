import { memberRoute } from '@/app/api/_http/account-routes'
import { originOf } from '@/lib/access/exposure'
import { invitationSchema, invite, listInvitations } from '@/lib/access/invitations'
import { pageSchema } from '@/lib/db/paging'

export const GET = memberRoute(
  { summary: 'List the invitations that are still open', needs: 'steward', query: pageSchema },
  ({ member, query, now }) => listInvitations(member, query, now),
)

export const POST = memberRoute(
  { summary: 'Make a link that lets one person join', needs: 'steward', body: invitationSchema, status: 201 },
  async ({ member, headers, body, now }) => invite(member, await body(), originOf(headers), now),
)
