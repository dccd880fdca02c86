import Link from 'next/link'
import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import type { RunView } from '@/lib/client/views/recorder'
import { CompareTab } from '../compare/compare-tab'
import { tabPath } from '../paths'
import type { RunRef } from '../queries'
import { DecisionsTab } from './decisions-tab'
import { ProofTab } from './proof-tab'
import { ReportsTab } from './reports-tab'
import { TimelineTab } from './timeline-tab'

const TABS = {
  timeline: { label: 'Timeline', Tab: TimelineTab },
  decisions: { label: 'Decisions', Tab: DecisionsTab },
  reports: { label: 'Reports', Tab: ReportsTab },
  compare: { label: 'Compare', Tab: CompareTab },
  proof: { label: 'Proof', Tab: ProofTab },
}

const parseAsTab = parseAsStringLiteral(Object.keys(TABS) as (keyof typeof TABS)[]).withDefault('timeline')

export function RunTabs({ of, run }: { of: RunRef; run: RunView }): ReactNode {
  const [tab] = useQueryState('tab', parseAsTab)
  const { Tab } = TABS[tab]
  return (
    <>
      <nav aria-label="Views of the run" className="mt-5 flex flex-wrap gap-x-3.5 border-b sm:gap-x-5">
        {Object.entries(TABS).map(([name, { label }]) => (
          <Link
            key={name}
            href={tabPath(of.agent, of.run, name)}
            scroll={false}
            aria-current={name === tab ? 'page' : undefined}
            className="-mb-px border-b-2 border-transparent py-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      <Tab of={of} run={run} />
    </>
  )
}
