import { personRoute } from '@/app/api/_http/account-routes'
import { createWorkspace, workspaceSchema } from '@/lib/access/manage-workspaces'

export const POST = personRoute(
  { summary: 'Create a workspace, as its steward', needs: 'steward', body: workspaceSchema, status: 201 },
  async ({ person, body, now }) => createWorkspace(person, (await body()).name, now),
)
