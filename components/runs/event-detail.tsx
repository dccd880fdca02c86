import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { apiUrl } from '@/components/data/http'
import { DeleteButton } from '@/components/deletion/delete-button'
import { formatNumber } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { buttonClasses } from '@/components/ui/button'
import type { EventView } from '@/lib/client/views/recorder'
import { Fact, Facts } from './facts'
import { Name, ShortHash } from './labels'
import { type RunRef, runRoute } from './queries'

function Payload({ event: { erased, payload } }: { event: EventView }): ReactNode {
  if (erased) {
    return (
      <p className="rounded-lg border border-dashed border-line-strong p-3 text-muted">
        A steward erased this event’s content. Its place in the chain remains, so the run still verifies.
      </p>
    )
  }
  const json = JSON.stringify(payload ?? null, null, 2)
  if (json === 'null' || json === '{}') return <p className="text-muted">This event carries no payload.</p>
  return (
    <figure aria-label="Payload">
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a block that scrolls must be within reach of the keyboard.
        tabIndex={0}
        className="max-h-96 overflow-y-auto rounded-lg border bg-sunken p-3 font-mono text-xs/5 whitespace-pre-wrap"
      >
        {json}
      </pre>
    </figure>
  )
}

interface Props {
  of: RunRef
  event: EventView
  /** More facts. */
  children?: ReactNode
}

export function EventDetail({ of, event, children }: Props): ReactNode {
  const { id, type, producer, sequence, hash, at, receivedAt, payloadId, hasFrame } = event
  const calendar = useCalendar()
  return (
    <div className="mt-3 space-y-3">
      <Payload event={event} />
      <Facts>
        <Fact name="Producer">
          <Name>{producer}</Name>
        </Fact>
        {children}
        <Fact name={at ? 'Happened' : 'Received'}>
          <time dateTime={at ?? receivedAt} title={at ?? receivedAt}>
            {calendar.dateAndTime(at ?? receivedAt)}
          </time>
        </Fact>
        <Fact name="Type and id">
          <Name>{type}</Name> · <Name>{id}</Name>
        </Fact>
        <Fact name="In the chain">
          Event {formatNumber(sequence)} · <ShortHash hash={hash} />
        </Fact>
        {hasFrame && <Fact name="Raw frame">Kept apart, for stewards only</Fact>}
      </Facts>
      <Allowed to="steward">
        <div className="flex flex-wrap gap-2 empty:hidden">
          {hasFrame && (
            <a download href={apiUrl(runRoute(of, `/frames/${sequence}`))} className={buttonClasses({})}>
              <Download aria-hidden />
              Download frame
            </a>
          )}
          {payloadId && (
            <DeleteButton variant="text" label="Erase payload" items={[{ kind: 'payload', id: payloadId }]} />
          )}
        </div>
      </Allowed>
    </div>
  )
}
