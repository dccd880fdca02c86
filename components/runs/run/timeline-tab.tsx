import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import type { ReactNode } from 'react'
import { formatNumber } from '@/components/format/numbers'
import { Empty } from '@/components/ui/empty'
import { FilterSelect } from '@/components/ui/filter-select'
import type { RunView } from '@/lib/client/views/recorder'
import { StateLabel } from '../labels'
import { STATES } from '../looks'
import type { RunRef } from '../queries'
import { TurnStrip } from '../turn-strip'
import { WindowedList } from '../windowed-list'
import { TimelineHeadings, TimelineRow } from './timeline-row'

const VIEW = { state: parseAsStringLiteral(STATES), action: parseAsString, at: parseAsInteger }

export function TimelineTab({ of, run: { turns, counts } }: { of: RunRef; run: RunView }): ReactNode {
  const [{ state, action, at }, setView] = useQueryStates(VIEW)
  if (turns.length === 0) {
    return (
      <Empty title="No turn yet">
        Each action appears here as it is taken. What else has arrived is under Reports.
      </Empty>
    )
  }

  const shown = turns.filter((turn) => (!state || turn.state === state) && (!action || turn.action === action))
  const actions = [...new Set(turns.flatMap((turn) => turn.action ?? []))].sort()

  return (
    <div className="@container mt-4">
      <TurnStrip turns={turns} current={at} onChoose={(turn) => setView({ at: turn, state: null, action: null })} />
      <div className="mt-2 flex flex-wrap items-center gap-1.5">
        {STATES.filter((one) => counts.states[one] > 0 || one === state).map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === state}
            onClick={() => setView({ state: one === state ? null : one, at: null })}
            className="h-8.5 rounded-lg border px-2.5 text-caption text-muted hover:bg-raised aria-pressed:border-ink aria-pressed:bg-raised"
          >
            <StateLabel state={one} /> {formatNumber(counts.states[one])}
          </button>
        ))}
        <span className="flex w-44 @3xl:ml-auto">
          <FilterSelect
            label="Action"
            all="All actions"
            options={actions.map((name) => ({ value: name, label: name }))}
            value={action}
            onChange={(next) => setView({ action: next, at: null })}
          />
        </span>
      </div>
      <TimelineHeadings />
      {shown.length === 0 && <Empty title="No turn matches">Choose another state or action.</Empty>}
      <WindowedList label="Turns" items={shown} reveal={shown.findIndex(({ turn }) => turn === at)}>
        {(record) => <TimelineRow of={of} record={record} />}
      </WindowedList>
    </div>
  )
}
