import { z } from 'zod'
import { personRoute } from '@/app/api/_http/account-routes'
import { switchWorkspace } from '@/lib/access/manage-workspaces'

export const PUT = personRoute(
  { summary: 'Switch this session to another of your workspaces', body: z.strictObject({ id: z.uuid() }) },
  async ({ person, body }) => switchWorkspace(person, (await body()).id.toLowerCase()),
)
