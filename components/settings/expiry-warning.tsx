import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { Expiring } from '@/lib/client/api'

export function ExpiryWarning({ expiring }: { expiring: Expiring }): ReactNode {
  const { through, turns, conversations, waiting, payloads } = expiring
  const lastDay = useCalendar().day(through)
  return (
    <div role="alert" className="mt-4 space-y-1.5 rounded-lg border border-danger/50 bg-paper px-4 py-3">
      <p className="font-medium text-danger">Erased text cannot be brought back</p>
      <p>
        {turns > 0
          ? `The words of ${plural(turns, 'turn')} in ${plural(conversations, 'conversation')}, up to and including ${lastDay}, will be erased, with every quote of them.`
          : 'No conversation is that old yet.'}{' '}
        From now on, each day’s words go as they pass the period, and so do the payloads of recorded runs.
      </p>
      {waiting > 0 && <p>Of those turns, {formatNumber(waiting)} will go only once the observer has caught up.</p>}
      {payloads > 0 && <p>Recorded runs will lose {plural(payloads, 'payload')}, and will still verify.</p>}
      <p className="text-muted">Counts, entries and curves stay. Importing a file again does not return its words.</p>
    </div>
  )
}
