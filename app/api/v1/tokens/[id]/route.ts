import { memberRoute } from '@/app/api/_http/account-routes'
import { idIn } from '@/app/api/_http/parameters'
import { revokeToken } from '@/lib/access/tokens'

export const DELETE = memberRoute({ summary: 'Revoke an API token' }, ({ member, params }) =>
  revokeToken(member, idIn(params)),
)
