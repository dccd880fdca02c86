import type { ReactNode, Ref } from 'react'
import { TextLink } from '@/components/ui/text-link'
import type { EventView, TurnView } from '@/lib/client/views/recorder'
import { EVENT_NAMES } from '../describe-event'
import { EventDetail } from '../event-detail'
import { Fact } from '../facts'
import { eventPath } from '../paths'
import type { RunRef } from '../queries'
import { Stepper } from './stepper'
import type { Stepping } from './use-stepping'

function Relatives({ of, events, turn }: { of: RunRef; events: EventView[]; turn: number }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-3 gap-y-1.5">
      {events.map((event) => (
        <li key={event.id}>
          <TextLink href={eventPath(of.agent, of.run, event)} prefetch={false} scroll={false}>
            {EVENT_NAMES[event.type]}
            {event.turn !== null && event.turn !== turn && ` (turn ${event.turn})`}
          </TextLink>
        </li>
      ))}
    </ul>
  )
}

interface Props {
  of: RunRef
  view: TurnView
  stepping: Stepping
  ref: Ref<HTMLElement>
}

export function SelectedEvent({ of, view, stepping: { selected, steps }, ref }: Props): ReactNode {
  if (!selected) return null
  const { record, events, outsideParents } = view
  const causes = [...outsideParents, ...events].filter(({ id }) => selected.parents.includes(id))
  const effects = events.filter(({ parents }) => parents.includes(selected.id))

  return (
    <section
      ref={ref}
      aria-label="Selected event"
      className="top-4 scroll-my-4 rounded-lg border bg-raised p-4 lg:sticky"
    >
      <div className="flex items-start justify-between gap-3">
        <div aria-live="polite">
          <h3 className="font-serif text-statement">{EVENT_NAMES[selected.type]}</h3>
          <p className="text-caption text-muted">
            Step {events.indexOf(selected) + 1} of {events.length} in turn {record.turn}
          </p>
        </div>
        <Stepper what="event" back={steps.previousEvent} forward={steps.nextEvent} />
      </div>
      <EventDetail of={of} event={selected}>
        <Fact name="Caused by">
          {causes.length > 0 ? <Relatives of={of} events={causes} turn={record.turn} /> : 'No event'}
        </Fact>
        {effects.length > 0 && (
          <Fact name="Led to">
            <Relatives of={of} events={effects} turn={record.turn} />
          </Fact>
        )}
      </EventDetail>
    </section>
  )
}
