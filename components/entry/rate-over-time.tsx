import dynamic from 'next/dynamic'
import type { ReactNode } from 'react'
import { useSettings } from '@/components/data/settings'

import { Section } from '@/components/ui/section'
import type { EntryDetail } from '@/lib/client/api'

// The chart library is the largest part of the panel, and the words around it should not wait for it.
const RateChart = dynamic(() => import('./rate-chart').then((module) => module.RateChart), { ssr: false })

export function RateOverTime({ entry }: { entry: EntryDetail }): ReactNode {
  const staleDays = useSettings().data?.staleDays
  const span = staleDays ? `the ${staleDays}-day rate` : 'the recent rate'

  if (entry.verdicts.length < 2) {
    return (
      <Section title="Rate over time">
        <p className="pt-3 text-muted">Only one day has been reviewed so far. A chart appears after the second.</p>
      </Section>
    )
  }
  return (
    <Section title="Rate over time" gloss={`the line is ${span}, a dot is one day, and dashes mark a change of state`}>
      <div className="mt-3 h-60">
        <RateChart entry={entry} />
      </div>
    </Section>
  )
}
