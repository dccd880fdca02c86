import { memberRoute } from '@/app/api/_http/account-routes'
import { idIn } from '@/app/api/_http/parameters'
import { withdrawInvitation } from '@/lib/access/invitations'

export const DELETE = memberRoute({ summary: 'Withdraw an invitation', needs: 'steward' }, ({ member, params }) =>
  withdrawInvitation(member, idIn(params)),
)
