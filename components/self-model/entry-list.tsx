import type { ReactNode } from 'react'
import { DayStrip } from '@/components/entries/day-strip'
import { describeDates, describeRate } from '@/components/entries/describe'
import type { Pairing, Side } from '@/components/entries/opposites'
import { StateLabel } from '@/components/entries/state-label'
import { isLive } from '@/components/entries/states'
import { useCalendar } from '@/components/format/use-calendar'
import { TurnLink } from '@/components/packets/turn-link'
import { ItemControls } from '@/components/selection/item-controls'
import { entryPath } from '@/components/shell/paths'
import { TextLink } from '@/components/ui/text-link'
import type { EntryView, Sighting } from '@/lib/client/api'
import { capitalise } from '@/lib/common/text'
import { HabitRow } from './habit-row'

function sideOf(entry: EntryView): Side {
  return { ...entry, ...entry.window }
}

function Controls({ entry, className }: { entry: EntryView; className: string }): ReactNode {
  const name = `the entry “${entry.statement}”`
  return <ItemControls items={[{ kind: 'entry', id: entry.id }]} name={name} className={className} />
}

function Opposite({ entry }: { entry: EntryView }): ReactNode {
  return (
    <p data-item className="relative mt-1 flex w-fit gap-1">
      <span>
        Opposite: <TextLink href={entryPath(entry.id)}>{entry.statement}</TextLink> · <StateLabel state={entry.state} />
        {entry.outlook && ` · ${entry.outlook}`}
      </span>
      <Controls entry={entry} className="-my-0.75" />
    </p>
  )
}

export function EntryList({ rows, sightings }: { rows: Pairing<EntryView>[]; sightings: Sighting[] }): ReactNode {
  const calendar = useCalendar()
  const sightingOf = new Map(sightings.map((sighting) => [sighting.pattern, sighting]))

  return (
    <ul>
      {rows.map(({ lead: entry, other }) => (
        <HabitRow
          key={entry.id}
          href={entryPath(entry.id)}
          statement={entry.statement}
          quote={entry.quote}
          turn={entry.turn && <TurnLink agent={entry.agent} evidence={entry.turn} />}
          faded={entry.state === 'fading' || !isLive(entry.state)}
          // An entry is removed after so long without evidence that its strip would be blank.
          strip={entry.state !== 'removed' && <DayStrip entry={entry} />}
          split={other && entry.window.opportunities > 0 ? [sideOf(entry), sideOf(other)] : undefined}
          controls={<Controls entry={entry} className="top-1 right-0 @2xl:absolute" />}
          {...describeRate(entry)}
        >
          <p>{describeDates(entry, calendar, sightingOf.get(entry.pattern))}</p>
          {entry.outlook && <p className="font-medium text-ink-soft">{capitalise(entry.outlook)}</p>}
          {other && <Opposite entry={other} />}
        </HabitRow>
      ))}
    </ul>
  )
}
