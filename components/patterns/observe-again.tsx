import { RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import type { ReobservationView } from '@/lib/client/patterns'
import { useObserveAgain, useReobservation } from './queries'

function Progress({ status, done, total }: ReobservationView): ReactNode {
  const percent = status === 'observing' ? Math.round((100 * done) / Math.max(total, 1)) : 100
  return (
    <>
      <p role="status">
        {status === 'observing'
          ? `Reading again: ${formatNumber(done)} of ${plural(total, 'conversation')}.`
          : 'Reviewing the days again, to decide what to believe.'}
      </p>
      <div
        role="progressbar"
        aria-label="History read"
        aria-valuenow={percent}
        className="mt-2 h-1 rounded-full bg-selected"
      >
        <div className="h-full rounded-full bg-established transition-[width]" style={{ width: `${percent}%` }} />
      </div>
    </>
  )
}

export function ObserveAgain({ agent }: { agent: string }): ReactNode {
  const calendar = useCalendar()
  const { data: latest } = useReobservation(agent)
  const request = useObserveAgain(agent)
  const running = latest && latest.status !== 'done'

  return (
    <section aria-label="History" className="mt-5 rounded-xl border px-4 py-3">
      <div className="flex flex-col items-start gap-x-6 gap-y-2 sm:flex-row sm:items-center">
        <div className="w-full min-w-0 flex-1 text-ink-soft">
          {running ? (
            <Progress {...latest} />
          ) : (
            <p>A new or mended pattern reaches the past when history is read again. What was deleted stays deleted.</p>
          )}
          {latest && !running && (
            <p role="status" className="text-caption text-muted">
              Read {plural(latest.done, 'conversation')} again {calendar.day(calendar.dayOf(latest.startedAt))}.
            </p>
          )}
        </div>
        <Button disabled={Boolean(running) || request.isPending} onClick={() => request.mutate()}>
          <RotateCcw aria-hidden />
          Observe history again
        </Button>
      </div>
      {request.error && <Problem title="Could not start">{request.error.message}</Problem>}
    </section>
  )
}
