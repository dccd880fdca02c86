import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { Empty } from '@/components/ui/empty'
import { FilterSelect } from '@/components/ui/filter-select'
import { Loaded } from '@/components/ui/loaded'
import type { AgentView } from '@/lib/client/api'
import type { SiblingStudy } from '@/lib/client/views/research'
import { ComparisonFigure } from '../comparison/comparison-figure'
import { useStudy } from '../queries'
import { DistanceFigure } from './distance-figure'
import { EntriesFigure } from './entries-figure'

function SideBySide({ agent, sibling }: { agent: string; sibling: string }): ReactNode {
  return (
    <Loaded query={useStudy<SiblingStudy>(agent, 'siblings', { sibling })} what="the comparison">
      {(study) => (
        <>
          <ComparisonFigure
            agent={agent}
            name="sibling-rates"
            title="Rates side by side"
            sentence={`Each pattern’s rate for both, largest difference first. A difference is the rate of ${sibling} less that of ${agent}.`}
            groupLabel="Agent"
            caution="the two may have had different work and different people."
            comparison={study.rates}
            gaps={study}
          />
          <EntriesFigure agent={agent} sibling={sibling} study={study} />
          <DistanceFigure agent={agent} study={study} />
        </>
      )}
    </Loaded>
  )
}

function Siblings({ agent, names }: { agent: string; names: string[] }): ReactNode {
  const [chosen, choose] = useQueryState('sibling')
  const [first, ...others] = names
  if (first === undefined) {
    return (
      <Empty title="No siblings yet">Add conversations under a second agent’s name to see the two side by side.</Empty>
    )
  }
  const other = others.find((name) => name === chosen) ?? null
  return (
    <>
      <div className="mt-6 flex max-w-sm items-center gap-2 text-muted">
        Compare with
        <FilterSelect
          label="Sibling"
          all={first}
          options={others.map((name) => ({ value: name, label: name }))}
          value={other}
          onChange={choose}
        />
      </div>
      <SideBySide agent={agent} sibling={other ?? first} />
    </>
  )
}

/** A real agent is set beside another real one before a made-up one, and the reverse. */
function siblingsOf(agent: string, agents: AgentView[]): string[] {
  const isSample = agents.find(({ name }) => name === agent)?.sample
  return agents
    .filter(({ name }) => name !== agent)
    .sort((first, second) => Number(second.sample === isSample) - Number(first.sample === isSample))
    .map(({ name }) => name)
}

export function SiblingsTab({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useAgents()} what="the agents">
      {(agents) => <Siblings agent={agent} names={siblingsOf(agent, agents)} />}
    </Loaded>
  )
}
