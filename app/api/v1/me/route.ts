import { callerRoute } from '@/app/api/_http/account-routes'
import { describeCaller } from '@/lib/access/me'

export const GET = callerRoute({ summary: 'Who is calling, in which workspace and role' }, ({ caller }) =>
  describeCaller(caller),
)
