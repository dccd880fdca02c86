import type { ReactNode } from 'react'
import { isLive, STATES } from '@/components/entries/states'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { EntryState } from '@/lib/client/api'
import type { EntryRef, Life, Period } from '@/lib/client/views/research'
import { addDays } from '@/lib/common/days'
import { formatPeriod } from '../format'
import { column, patternColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'
import { type Lane, Timeline } from '../frame/timeline'
import { useOverview, useStatements } from '../queries'

/** Each state has a shape as well as a colour. */
const LOOKS: Record<EntryState, string> = {
  exploring: 'h-2.5 border border-exploring',
  established: 'h-2.5 bg-established',
  fading: 'h-1 bg-fading-soft',
  lapsed: 'h-2.5 border-l-2 border-faded',
  removed: 'h-4.5 border-l-2 border-danger',
}

interface Stay extends EntryRef, Period {
  state: EntryState
}

function staysOf({ id, pattern, history }: Life, span: Period): Stay[] {
  return history.flatMap(({ day, state }, index) => {
    const next = history[index + 1]
    const lastDay = isLive(state) ? span.to : day
    const to = next ? addDays(next.day, -1) : lastDay
    return to < span.from ? [] : { id, pattern, state, from: day, to }
  })
}

function Key(): ReactNode {
  return (
    <ul aria-label="Legend" className="mb-2 flex flex-wrap gap-x-4 gap-y-1 text-caption text-ink-soft">
      {(Object.keys(LOOKS) as EntryState[]).map((state) => (
        <li key={state} className="flex items-center gap-1.5">
          <span className={`${LOOKS[state]} ${isLive(state) ? 'w-5' : ''}`} />
          {STATES[state].label}
        </li>
      ))}
    </ul>
  )
}

export function LivesFigure({ agent, lives }: { agent: string; lives: Life[] }): ReactNode {
  const calendar = useCalendar()
  const statementOf = useStatements(agent)
  const span = useOverview(agent).data?.span
  const stays = span ? lives.flatMap((life) => staysOf(life, span)) : []
  const describe = (stay: Stay): string => `${STATES[stay.state].label}, ${formatPeriod(stay, calendar)}`

  const table: Table<Stay> = {
    name: 'lives',
    rows: stays,
    periodOf: (stay) => stay,
    columns: [
      patternColumn(statementOf),
      column('state', 'State', (stay) => stay.state),
      column('entry', 'Entry', (stay) => stay.id),
    ],
    behind: ({ pattern }) => ({
      title: statementOf(pattern),
      entries: lives
        .filter((life) => life.pattern === pattern)
        .map(({ id, history }) => {
          return { id, pattern, detail: history.map(({ day, state }) => `${state} ${calendar.date(day)}`).join(' → ') }
        }),
    }),
  }

  function lanesOf(open: (stay: Stay) => void): Lane[] {
    return [...new Map(stays.map((stay) => [stay.pattern, stay]))].map(([pattern, latest]) => ({
      key: pattern,
      title: statementOf(pattern),
      open: () => open(latest),
      bars: stays
        .filter((stay) => stay.pattern === pattern)
        .map((stay) => ({ ...stay, label: describe(stay), look: LOOKS[stay.state] })),
    }))
  }

  return (
    <Figure
      agent={agent}
      title="Every entry’s life"
      sentence="The states that each entry passed through, the oldest first. A pattern that ended and began again has both lives on one row."
      n={plural(lives.length, 'entry', 'entries')}
      thin={lives.length === 0 && 'There was no entry in these days. The first appear the night after a habit is seen.'}
      table={table}
    >
      {({ open, gaps }) => (
        <>
          <Key />
          {span && <Timeline span={span} gaps={gaps} lanes={lanesOf(open)} />}
        </>
      )}
    </Figure>
  )
}
