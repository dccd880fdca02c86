import { idIn, memberRoute } from '@/app/api/_http/account-routes'
import { withdrawInvitation } from '@/lib/access/invitations'

export const DELETE = memberRoute({ summary: 'Withdraw an invitation', needs: 'steward' }, ({ member, params }) =>
  withdrawInvitation(member, idIn(params)),
)
