import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { useAgents } from '@/components/data/agents'
import { SelectionBar } from '@/components/deletion/selection-bar'
import { IMPORT_PATH } from '@/components/shell/paths'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import { TextLink } from '@/components/ui/text-link'
import type { AgentView } from '@/lib/client/api'
import { AgentRow } from './agent-row'

function Agents({ agents }: { agents: AgentView[] }): ReactNode {
  if (agents.length === 0) {
    return (
      <Empty title="No agents yet">
        An agent appears here with its first conversation.{' '}
        <Allowed to="steward">
          <TextLink href={IMPORT_PATH}>Add conversations</TextLink>
        </Allowed>
      </Empty>
    )
  }
  return (
    <>
      <ul>
        {agents.map((agent) => (
          <AgentRow key={agent.id} agent={agent} />
        ))}
      </ul>
      <p className="mt-3 text-caption text-muted">
        While an agent is paused its conversations are still stored, and the observer reads them when you resume it.
      </p>
    </>
  )
}

export function AgentsTab(): ReactNode {
  return (
    <Section title="Agents" gloss="the assistants that are observed, each with its own self-model">
      <Loaded query={useAgents()} what="the agents">
        {(agents) => <Agents agents={agents} />}
      </Loaded>
      <SelectionBar />
    </Section>
  )
}
