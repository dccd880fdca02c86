import { useParams, usePathname } from 'next/navigation'
import { useEffect } from 'react'
import { useAgents } from '@/components/data/agents'
import { useEntry } from '@/components/data/self-model'
import type { AgentView } from '@/lib/client/api'
import { defaultAgent, useLastAgent } from './last-agent-store'
import { decodeSegment } from './paths'

/** The agent that the page is about. A page about none keeps the one last looked at. */
export function useCurrentAgent(): AgentView | undefined {
  const { name, id } = useParams<{ name?: string; id?: string }>()
  const entry = useEntry(usePathname().startsWith('/entries/') ? id : undefined)
  const agents = useAgents().data ?? []
  const lastName = useLastAgent((state) => state.name)

  const pageName = name === undefined ? entry.data?.agent : decodeSegment(name)
  const pageAgent = agents.find((agent) => agent.name === pageName)

  useEffect(() => {
    if (pageAgent) useLastAgent.setState({ name: pageAgent.name })
  }, [pageAgent])

  return pageAgent ?? defaultAgent(agents, lastName)
}
