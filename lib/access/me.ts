import type { MeView, WorkspaceView } from '@/lib/client/views/accounts'
import { db } from '@/lib/db/client'
import { type Caller, scopeOf } from './callers'
import { mayCreateWorkspace } from './manage-workspaces'
import type { Seat } from './sessions'

const viewOf = ({ workspace, role }: Seat): WorkspaceView => ({ ...workspace, role })

export async function describeCaller(caller: Caller): Promise<MeView> {
  if (caller.kind === 'person') {
    const { person, seat } = caller
    return {
      accounts: true,
      name: person.name,
      email: person.email,
      role: seat?.role ?? null,
      ownsInstance: person.ownsInstance,
      mayCreateWorkspace: mayCreateWorkspace(person),
      workspace: seat && viewOf(seat),
      workspaces: person.memberships.map(viewOf),
    }
  }
  const { actor, workspaceId: id } = scopeOf(caller)
  const { name } = await db().workspace.findUniqueOrThrow({ where: { id }, select: { name: true } })
  const workspace = { id, name, role: actor.role }
  return {
    accounts: caller.kind !== 'local',
    name: actor.name,
    email: null,
    role: actor.role,
    ownsInstance: actor.ownsInstance ?? false,
    mayCreateWorkspace: false,
    workspace,
    workspaces: [workspace],
  }
}
