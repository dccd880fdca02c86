import type { Scope } from '@/lib/common/scope'
import { type Agent, type AgentChange, updateAgent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { withWorkspaceLock } from '@/lib/db/locks'
import { tendAt } from './schedule'

/** Renames, pauses or resumes an agent. On resuming, the observer reads what arrived meanwhile. */
export function changeAgent(scope: Scope, agent: Agent, change: AgentChange, now: Date): Promise<Agent> {
  return withWorkspaceLock(scope, async () => {
    const changed = await updateAgent(scope, agent, change)
    await tendAt(scope, agent.id, now)
    await announce(scope, { topic: 'everything' })
    return changed
  })
}
