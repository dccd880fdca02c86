import { memberRoute } from '@/app/api/_http/account-routes'
import { listMembers } from '@/lib/access/members'
import { pageSchema } from '@/lib/db/paging'

export const GET = memberRoute({ summary: 'List the workspace’s members', query: pageSchema }, ({ member, query }) =>
  listMembers(member, query),
)
