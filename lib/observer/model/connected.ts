import { permit, type Scope, workerScope } from '@/lib/common/scope'
import { viewConnection } from '@/lib/models/connection-store'

/** The name of the model that observes. Null if none is connected, or the model observer is switched off. */
export async function observingModel(scope: Scope): Promise<string | null> {
  permit(scope, 'read-edition')
  // An agent that records a turn must wake the observer, and may not itself read the connection.
  const { server, limits } = await viewConnection(workerScope(scope.workspaceId))
  return server && limits.observes ? (server.observerModel ?? server.model) : null
}
