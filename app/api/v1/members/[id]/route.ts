import { z } from 'zod'
import { memberRoute } from '@/app/api/_http/account-routes'
import { idIn } from '@/app/api/_http/parameters'
import { memberRoleSchema } from '@/lib/access/fields'
import { changeRole, removeMember } from '@/lib/access/members'

export const PATCH = memberRoute(
  { summary: 'Change a member’s role', needs: 'steward', body: z.strictObject({ role: memberRoleSchema }) },
  async ({ member, params, body }) => changeRole(member, idIn(params), (await body()).role),
)

export const DELETE = memberRoute({ summary: 'Remove a member, or leave' }, ({ member, params }) =>
  removeMember(member, idIn(params)),
)
