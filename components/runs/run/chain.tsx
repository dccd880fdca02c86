import type { ReactNode } from 'react'
import { facts } from '@/components/format/words'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { ROW } from '@/components/ui/row'
import { TextLink } from '@/components/ui/text-link'
import { EVENT_NAMES } from '../describe-event'
import { ShortHash } from '../labels'
import { eventPath } from '../paths'
import { type RunRef, useEvents } from '../queries'

export function Chain({ of }: { of: RunRef }): ReactNode {
  const list = useEvents(of)
  return (
    <Loaded query={list} what="the events">
      {(events) => (
        <>
          <ol aria-label="Chain" className="text-caption text-muted">
            {events.map((event) => (
              <li key={event.id} {...ROW} className="flex items-baseline gap-3 border-b py-1.5">
                <span className="w-10 shrink-0 tabular-nums">{event.sequence}</span>
                <span className="min-w-0 flex-1">
                  <span className="mr-1 text-ink">
                    <TextLink href={eventPath(of.agent, of.run, event)} prefetch={false}>
                      {EVENT_NAMES[event.type]}
                    </TextLink>
                  </span>{' '}
                  {facts(event.turn !== null && `turn ${event.turn}`, event.producer, event.erased && 'content erased')}
                </span>
                <ShortHash hash={event.hash} />
              </li>
            ))}
          </ol>
          <LoadMore list={list}>More events</LoadMore>
        </>
      )}
    </Loaded>
  )
}
