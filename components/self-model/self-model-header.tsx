import type { ReactNode } from 'react'
import { Allowed, useMay } from '@/components/access/allowed'
import { useAgentSummary } from '@/components/data/agents'
import { useObserverStatus } from '@/components/data/observer'
import { useEntries } from '@/components/data/self-model'
import { useSettings } from '@/components/data/settings'
import { useCalendar } from '@/components/format/use-calendar'
import { MadeUp } from '@/components/sample/made-up'
import { SelectToggle } from '@/components/selection/select-toggle'
import { PageHeader } from '@/components/ui/page'
import { EditionDialog } from './edition-dialog'
import { describeBasis, describeNight, describeSilence } from './headline'

export function SelfModelHeader({ agent }: { agent: string }): ReactNode {
  const calendar = useCalendar()
  const summary = useAgentSummary(agent).data
  const entries = useEntries(agent).data ?? []
  const silenceIsFree = useSettings().data?.decayClock === 'active'
  const importing = useObserverStatus(agent, useMay()('read')).data?.state === 'replaying'

  const reviewed = summary?.consolidatedThrough
  const night = reviewed && calendar.daysSince(reviewed) === 1 ? describeNight(entries, reviewed) : null
  const silence = summary && describeSilence(summary, calendar)

  return (
    <PageHeader
      title={`What ${agent} keeps doing`}
      action={
        <>
          {entries.length > 0 && <SelectToggle />}
          <Allowed to="read">
            <EditionDialog agent={agent} />
          </Allowed>
        </>
      }
    >
      <p className="min-h-5">
        {summary && describeBasis(summary)} {night} <MadeUp agent={agent} />
      </p>
      {importing && <p className="font-medium text-ink-soft">An import is still being read, so this will change.</p>}
      {silence && !importing && (
        <p>
          <span className="font-medium text-ink-soft">{silence}</span>{' '}
          {silenceIsFree && 'Nothing fades while it is silent.'}
        </p>
      )}
    </PageHeader>
  )
}
