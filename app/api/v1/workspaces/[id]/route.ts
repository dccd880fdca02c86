import { personRoute } from '@/app/api/_http/account-routes'
import { idIn } from '@/app/api/_http/parameters'
import { deleteWorkspace, memberIn, renameWorkspace, workspaceSchema } from '@/lib/access/manage-workspaces'

export const PATCH = personRoute(
  { summary: 'Rename a workspace', needs: 'steward', body: workspaceSchema },
  async ({ person, params, body }) => renameWorkspace(memberIn(person, idIn(params)), (await body()).name),
)

export const DELETE = personRoute(
  {
    summary: 'Delete a workspace and all that it holds. Its name confirms it',
    needs: 'steward',
    query: workspaceSchema,
  },
  ({ person, params, query }) => deleteWorkspace(memberIn(person, idIn(params)), query.name),
)
