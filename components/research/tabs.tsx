import Link from 'next/link'
import { createSerializer, useQueryState } from 'nuqs'
import { type ReactNode, useState } from 'react'
import { Empty } from '@/components/ui/empty'
import { ChangesTab } from './changes/changes-tab'
import { CoherenceTab } from './coherence/coherence-tab'
import { DecayTab } from './decay/decay-tab'
import { LifecycleTab } from './lifecycle/lifecycle-tab'
import { ObserverTab } from './observer/observer-tab'
import { researchPath } from './paths'
import { RatesTab } from './rates/rates-tab'
import { SelfTestsTab } from './self-tests-tab'
import { SiblingsTab } from './siblings/siblings-tab'
import { FILTER_PARSERS, useResearchFilter } from './use-filter'

const CHANGES = { name: 'changes', label: 'Did it change?', Content: ChangesTab }
const RATES = { name: 'rates', label: 'Rates', Content: RatesTab }

const TABS = [
  CHANGES,
  RATES,
  { name: 'decay', label: 'Decay', Content: DecayTab },
  { name: 'lifecycle', label: 'Lifecycle', Content: LifecycleTab },
  { name: 'coherence', label: 'Coherence', Content: CoherenceTab },
  { name: 'observer', label: 'Observer', Content: ObserverTab },
  { name: 'siblings', label: 'Siblings', Content: SiblingsTab },
  { name: 'self-tests', label: 'Self-tests', Content: SelfTestsTab },
]

const withFilter = createSerializer(FILTER_PARSERS)

export function Tabs({ agent, hasMarkers }: { agent: string; hasMarkers: boolean }): ReactNode {
  const [filter] = useResearchFilter()
  const [chosen] = useQueryState('tab')
  // Kept from the first render, so that deleting the last marker does not turn the page.
  const [opening] = useState(hasMarkers ? CHANGES : RATES)
  const tab = TABS.find(({ name }) => name === chosen) ?? opening
  const isBackwards = filter.from && filter.to && filter.from > filter.to

  return (
    <>
      <nav aria-label="Research" className="mt-3 flex flex-wrap gap-x-5 border-b">
        {TABS.map(({ name, label }) => (
          <Link
            key={name}
            href={withFilter(`${researchPath(agent)}?tab=${name}`, filter)}
            aria-current={name === tab.name ? 'page' : undefined}
            className="-mb-px border-b-2 border-transparent py-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      {isBackwards ? (
        <Empty title="No such days">The last day is before the first. Change one of them.</Empty>
      ) : (
        <tab.Content agent={agent} />
      )}
    </>
  )
}
