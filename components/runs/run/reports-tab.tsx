import { useQueryState } from 'nuqs'
import { type ReactNode, useEffect, useRef } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { Disclosure } from '@/components/ui/disclosure'
import { Empty } from '@/components/ui/empty'
import { ROW } from '@/components/ui/row'
import { TextLink } from '@/components/ui/text-link'
import type { EventView, RecordedType, RunView } from '@/lib/client/views/recorder'
import { describeEvent, EVENT_NAMES } from '../describe-event'
import { EventDetail } from '../event-detail'
import { Fact } from '../facts'
import { Name } from '../labels'
import { tabPath } from '../paths'
import type { RunRef } from '../queries'

const STANDING: Partial<Record<RecordedType, string>> = {
  SESSION_REPORTED: 'the agent’s own word',
  BODY_REPORTED: 'the agent’s own word',
  HANDOFF_EMITTED: 'passes the work on, and certifies nothing',
  SCORECARD_ISSUED: 'decides the run’s outcome',
}

const REFUSED = 'refused as fact: it claims more than a record can show'

interface ReportProps {
  of: RunRef
  event: EventView
  open: boolean
  onOpenChange: (open: boolean) => void
}

function Report({ of, event, open, onOpenChange }: ReportProps): ReactNode {
  const when = useCalendar().dateAndTime(event.at ?? event.receivedAt)
  const row = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: 'nearest' })
  }, [open])

  return (
    <li ref={row} {...ROW} className="border-b py-3">
      <p className="flex justify-between gap-3 text-caption text-muted">
        <span>
          <span className="mr-1 font-semibold text-ink">{EVENT_NAMES[event.type]}</span>{' '}
          {event.refusedAsFact ? REFUSED : STANDING[event.type]}
        </span>
        <span className="shrink-0">{when}</span>
      </p>
      <p className="mt-0.5 font-serif text-prose">
        <bdi>{describeEvent(event)}</bdi>
      </p>
      <Disclosure summary={`Event ${event.sequence} in full`} open={open} onOpenChange={onOpenChange}>
        <EventDetail of={of} event={event}>
          {event.type === 'PAYLOAD_ERASED' && (
            <Fact name="Erased from">
              <Name>{event.parents.join(', ')}</Name>
            </Fact>
          )}
        </EventDetail>
      </Disclosure>
    </li>
  )
}

export function ReportsTab({ of, run: { asides } }: { of: RunRef; run: RunView }): ReactNode {
  const [chosen, setChosen] = useQueryState('event')
  if (asides.length === 0) {
    return (
      <Empty title="Nothing was reported">
        What speaks of the whole run appears here: session and health reports, handoffs, scorecards and erasures.
      </Empty>
    )
  }
  return (
    <div className="max-w-3xl">
      {chosen !== null && !asides.some(({ id }) => id === chosen) && (
        <p className="border-b py-3 text-muted">
          Event <Name>{chosen}</Name> is not among the latest reports. The{' '}
          <TextLink href={tabPath(of.agent, of.run, 'proof')}>pack</TextLink> holds every event.
        </p>
      )}
      <ul aria-label="Reports">
        {asides.map((event) => (
          <Report
            key={event.id}
            of={of}
            event={event}
            open={event.id === chosen}
            onOpenChange={(open) => setChosen(open ? event.id : null)}
          />
        ))}
      </ul>
    </div>
  )
}
