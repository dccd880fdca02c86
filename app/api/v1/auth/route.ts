import { openRoute } from '@/app/api/_http/account-routes'
import { requiresAccounts } from '@/lib/access/callers'
import { hasOwner } from '@/lib/access/workspaces'
import type { AuthView } from '@/lib/client/views/accounts'

export const GET = openRoute(
  { summary: 'Whether this server has accounts, and an owner' },
  async (): Promise<AuthView> => {
    const accounts = await requiresAccounts()
    return { accounts, needsOwner: accounts && !(await hasOwner()) }
  },
)
