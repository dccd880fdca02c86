import { type ReactNode, useState } from 'react'
import { Allowed } from '@/components/access/allowed'
import { useCancelHistory, useModelObserver, useRetryModel } from '@/components/data/model-observer'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import type { ModelObserverStatus } from '@/lib/client/views/model-observer'
import { HistoryRequest } from './history-request'

interface Props {
  agent: string
  /** Offers only the conversations that this import or watched folder brought. */
  importId?: string
}

const ROW = 'flex flex-col items-start gap-x-6 gap-y-2 sm:flex-row sm:items-center'

function describe({ model, live, requested }: ModelObserverStatus, agent: string): string {
  if (requested > 0) return `${model} is reading ${agent}’s history: ${plural(requested, 'conversation')} to go.`
  if (live > 0) return `${model} is reading ${plural(live, 'live conversation')}.`
  return `${model} reads ${agent}’s live conversations. Imports and watched folders go to it only when you ask.`
}

function Pause({ at, cause }: NonNullable<ModelObserverStatus['retry']>): ReactNode {
  const calendar = useCalendar()
  const retry = useRetryModel()
  return (
    <div className={`${ROW} mt-3 border-t pt-3`}>
      <p className="flex-1">
        <span className="font-medium text-danger">Waiting.</span> {retry.error?.message ?? cause} It tries again{' '}
        {calendar.day(calendar.dayOf(at))} at {calendar.time(at)}.
      </p>
      <Allowed to="steward">
        <Button disabled={retry.isPending} onClick={() => retry.mutate()}>
          Try now
        </Button>
      </Allowed>
    </div>
  )
}

/** What the model observer is doing, and the way to have it read history. Nothing is shown without a model. */
export function ModelReading({ agent, importId }: Props): ReactNode {
  const { data: status } = useModelObserver(agent)
  const [asking, setAsking] = useState(false)
  const cancellation = useCancelHistory(agent)
  if (!status?.model) return null
  const { model, dailyTokens, requested, retry } = status

  return (
    <section aria-label={`Model observer of ${agent}`} className="mt-5 rounded-xl border px-4 py-3 text-ink-soft">
      <div className={ROW}>
        <p className="min-w-0 flex-1 wrap-anywhere">{describe(status, agent)}</p>
        <Allowed to="steward">
          {requested > 0 ? (
            <Button disabled={cancellation.isPending} onClick={() => cancellation.mutate()}>
              Stop reading history
            </Button>
          ) : (
            <Button aria-expanded={asking} onClick={() => setAsking(!asking)}>
              {importId ? 'Read this import…' : 'Read history…'}
            </Button>
          )}
        </Allowed>
      </div>
      {cancellation.error && <Problem title="Could not stop">{cancellation.error.message}</Problem>}
      {asking && <HistoryRequest {...{ agent, importId, model, dailyTokens }} onClose={() => setAsking(false)} />}
      {retry && <Pause {...retry} />}
    </section>
  )
}
