import type { ReactNode } from 'react'
import { DayStrip } from '@/components/entries/day-strip'
import { describeDates, describeRate } from '@/components/entries/describe'
import { isLive } from '@/components/entries/states'
import { useCalendar } from '@/components/format/use-calendar'
import { capitalise } from '@/components/format/words'
import { entryPath } from '@/components/shell/paths'
import type { EntryView, Sighting } from '@/lib/client/api'
import { HabitRow } from './habit-row'

export function EntryList({ entries, sightings }: { entries: EntryView[]; sightings: Sighting[] }): ReactNode {
  const calendar = useCalendar()
  const sightingOf = new Map(sightings.map((sighting) => [sighting.pattern, sighting]))

  return (
    <ul>
      {entries.map((entry) => (
        <HabitRow
          key={entry.id}
          href={entryPath(entry.id)}
          statement={entry.statement}
          quote={entry.quote}
          faded={entry.state === 'fading' || !isLive(entry.state)}
          // An entry is removed after so long without evidence that its strip would be blank.
          strip={entry.state !== 'removed' && <DayStrip entry={entry} />}
          {...describeRate(entry)}
        >
          <p>{describeDates(entry, calendar, sightingOf.get(entry.pattern))}</p>
          {entry.outlook && <p className="font-medium text-ink-soft">{capitalise(entry.outlook)}</p>}
        </HabitRow>
      ))}
    </ul>
  )
}
