'use client'

import { Download } from 'lucide-react'
import dynamic from 'next/dynamic'
import type { ReactNode } from 'react'
import { agentRoute, apiUrl } from '@/components/data/http'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { MadeUp } from '@/components/sample/made-up'
import { KnownAgent } from '@/components/shell/known-agent'
import { buttonClasses } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Skeleton } from '@/components/ui/skeleton'
import { useMarkers } from './changes/markers'
import { Filters } from './filters'
import { formatPeriod } from './format'
import { useOverview } from './queries'
import { useResearchFilter } from './use-filter'

// The chart library is the largest part of the panel, and the words above it should not wait for it.
const Tabs = dynamic(() => import('./tabs').then((module) => module.Tabs), {
  ssr: false,
  loading: () => <Skeleton label="Loading the charts" />,
})

function Summary({ agent }: { agent: string }): ReactNode {
  const calendar = useCalendar()
  const { data, error } = useOverview(agent)
  if (!data) return <p>{error?.message ?? 'Counting replies…'}</p>
  if (!data.span) return <p>No reply falls within these days.</p>
  return (
    <p>
      From {plural(data.replies, 'reply', 'replies')}, {formatPeriod(data.span, calendar)}. Choose a point or a row to
      see what is behind it. <MadeUp agent={agent} />
    </p>
  )
}

export function ResearchPage({ agent }: { agent: string }): ReactNode {
  const [filter] = useResearchFilter()
  const markers = useMarkers(agent)
  const exportLink = (
    <a
      download
      href={apiUrl(agentRoute(agent, '/research/export'), filter)}
      title="Counts and dates as JSON, with no conversation text"
      className={buttonClasses({})}
    >
      <Download aria-hidden />
      Export counts
    </a>
  )

  return (
    <KnownAgent agent={agent}>
      <Page>
        <PageHeader title={`Research on ${agent}`} action={exportLink}>
          <Summary agent={agent} />
        </PageHeader>
        <Filters agent={agent} />
        <Loaded query={markers} what="the research">
          {({ length }) => <Tabs agent={agent} hasMarkers={length > 0} />}
        </Loaded>
      </Page>
    </KnownAgent>
  )
}
