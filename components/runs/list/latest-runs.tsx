import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import { runsPath } from '../paths'
import { useRuns } from '../queries'
import { RunList } from './run-list'

const SHOWN = 3

/** For a page that has nothing else to show of an agent. `children` stand in if it has no runs either. */
export function LatestRuns({ agent, children }: { agent: string; children: ReactNode }): ReactNode {
  const query = useRuns(agent)
  if (query.isError || query.data?.length === 0) return children
  return (
    <Loaded query={query} what="the runs">
      {(runs) => (
        <Section title="Latest runs" gloss="no habit stands out yet, but its actions are on record">
          <RunList agent={agent} runs={runs.slice(0, SHOWN)} />
          <ButtonLink className="mt-4" href={runsPath(agent)}>
            All runs, and the snapshot
          </ButtonLink>
        </Section>
      )}
    </Loaded>
  )
}
