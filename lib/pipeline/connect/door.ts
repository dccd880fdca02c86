import type { Door } from '@/lib/cognition/mcp/server'
import { permit, type Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import { readNative } from '@/lib/importers/native'
import { editionFor } from '@/lib/self-model/edition-for'
import { readSettings } from '@/lib/settings/store'
import { receive } from './receive'

/** Whoever opened the door, what comes through it has the agent's role. An agent that is not yet known has an empty edition. */
export function doorFor(opener: Scope, agent: string): Door {
  permit(opener, 'record')
  const scope: Scope = { ...opener, actor: { name: agent, role: 'agent', agentId: opener.actor.agentId } }
  return {
    async edition(conversation) {
      const agentId = (await agentIdsFor(scope, [agent])).get(agent) as string
      return editionFor(scope, agentId, conversation, new Date())
    },
    async record(conversation) {
      const incoming = readNative({ ...conversation, agent }, await readSettings(scope))
      return receive(scope, incoming, { way: 'mcp', ended: false, now: new Date() })
    },
  }
}
