import { z } from 'zod'
import { memberRoute } from '@/app/api/_http/account-routes'
import { nameSchema } from '@/lib/access/fields'
import { createToken, listTokens } from '@/lib/access/tokens'
import { MEMBER_ROLES } from '@/lib/client/views/accounts'
import { agentIdsFor, agentNameSchema } from '@/lib/conversations/agents'
import { pageSchema } from '@/lib/db/paging'

const tokenSchema = z.discriminatedUnion('role', [
  z.strictObject({ name: nameSchema, role: z.enum([...MEMBER_ROLES, 'metrics']) }),
  z.strictObject({ name: nameSchema, role: z.literal('agent'), agent: agentNameSchema }),
])

export const GET = memberRoute(
  { summary: 'List the API tokens that you manage', query: pageSchema },
  ({ member, query }) => listTokens(member, query),
)

export const POST = memberRoute(
  { summary: 'Make an API token, which is shown once', body: tokenSchema, status: 201 },
  async ({ member, body, now }) => {
    const wanted = await body()
    if (wanted.role !== 'agent') return createToken(member, wanted, now)
    const id = (await agentIdsFor(member, [wanted.agent])).get(wanted.agent) as string
    return createToken(member, { ...wanted, agent: { id, name: wanted.agent } }, now)
  },
)
