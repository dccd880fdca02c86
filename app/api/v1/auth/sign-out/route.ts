import { openRoute, withCookies } from '@/app/api/_http/account-routes'
import { signOut } from '@/lib/access/sessions'

export const POST = openRoute({ summary: 'End this session' }, async ({ headers }) =>
  withCookies(await signOut(headers)),
)
