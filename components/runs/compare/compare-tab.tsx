import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { Empty } from '@/components/ui/empty'
import { FilterSelect } from '@/components/ui/filter-select'
import { Loaded } from '@/components/ui/loaded'
import type { RunSummary } from '@/lib/client/views/recorder'
import { type RunRef, useComparison, useEveryRun } from '../queries'
import { FirstDivergence } from './first-divergence'
import { SideBySide } from './side-by-side'

function Compared({ of, other }: { of: RunRef; other: string }): ReactNode {
  return (
    <Loaded query={useComparison(of, other)} what="the comparison">
      {(comparison) => (
        <>
          <FirstDivergence agent={of.agent} comparison={comparison} />
          <SideBySide agent={of.agent} comparison={comparison} />
        </>
      )}
    </Loaded>
  )
}

function Choice({ of, runs }: { of: RunRef; runs: RunSummary[] }): ReactNode {
  const [chosen, setChosen] = useQueryState('with')
  const place = runs.findIndex(({ name }) => name === of.run)
  // The list is latest first, so this is the run before, or else the one after.
  const nearest = runs[place + 1] ?? runs[place - 1]
  if (!nearest) {
    return (
      <Empty title="There is no other run">
        Once {of.agent} has a second, the two stand side by side here, with the first event at which they part.
      </Empty>
    )
  }

  const others = runs.filter(({ name }) => name !== of.run && name !== nearest.name)
  return (
    <>
      <div className="mt-4 flex max-w-md items-center gap-3 text-muted">
        <span className="shrink-0">Compare with</span>
        <FilterSelect
          label="Compare with"
          all={nearest.name}
          options={others.map(({ name }) => ({ value: name, label: name }))}
          value={chosen}
          onChange={setChosen}
        />
      </div>
      <Compared of={of} other={chosen ?? nearest.name} />
    </>
  )
}

export function CompareTab({ of }: { of: RunRef }): ReactNode {
  return (
    <Loaded query={useEveryRun(of.agent)} what="the other runs">
      {(runs) => <Choice of={of} runs={runs} />}
    </Loaded>
  )
}
