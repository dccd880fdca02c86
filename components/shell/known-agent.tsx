import type { ReactNode } from 'react'
import { useAgentSummary } from '@/components/data/agents'
import { isNotFound } from '@/components/data/http'
import { DeadEnd } from '@/components/ui/dead-end'

/** Replaces a page about an agent that does not exist. The page loads alongside the check, not after it. */
export function KnownAgent({ agent, children }: { agent: string; children: ReactNode }): ReactNode {
  if (!isNotFound(useAgentSummary(agent).error)) return children
  return <DeadEnd title="No such agent">Ethogram has no conversations of an agent named “{agent}”.</DeadEnd>
}
