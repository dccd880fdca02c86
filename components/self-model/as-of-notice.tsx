import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { Button } from '@/components/ui/button'
import type { EntryView } from '@/lib/client/api'
import { describeNight } from './headline'

interface Props {
  day: string
  entries: EntryView[]
  onLeave: () => void
}

export function AsOfNotice({ day, entries, onLeave }: Props): ReactNode {
  const calendar = useCalendar()
  return (
    <div className="mt-4 -mb-3 flex items-center justify-between gap-3 rounded-lg border bg-raised py-1 pr-1 pl-3.5">
      <p className="text-muted">
        <span className="font-medium text-ink">As of {calendar.date(day)}.</span>{' '}
        {describeNight(entries, day, 'That night')}
      </p>
      <Button variant="quiet" className="shrink-0" onClick={onLeave}>
        Back to today
      </Button>
    </div>
  )
}
