import Link from 'next/link'
import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { Empty } from '@/components/ui/empty'
import { FilterSelect } from '@/components/ui/filter-select'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { ROW } from '@/components/ui/row'
import type { DecisionChange, RunView } from '@/lib/client/views/recorder'
import { groupBy } from '@/lib/common/collections'
import { Change } from '../answers'
import { EVENT_NAMES } from '../describe-event'
import { eventPath } from '../paths'
import { type RunRef, useDecisions } from '../queries'

function ChangeRow({ of, change }: { of: RunRef; change: DecisionChange }): ReactNode {
  const { turn, event, type, reason } = change
  return (
    <li {...ROW} className="relative border-b px-2 py-3 -outline-offset-2 hover:bg-selected/30">
      <Link
        href={eventPath(of.agent, of.run, { id: event, turn, type })}
        prefetch={false}
        className="text-muted after:absolute after:inset-0"
      >
        <Change change={change} />
      </Link>
      {reason && (
        <p className="mt-0.5 font-serif text-prose">
          <bdi>{reason}</bdi>
        </p>
      )}
      <p className="mt-0.5 text-caption text-muted">{facts(`Turn ${turn}`, EVENT_NAMES[type])}</p>
    </li>
  )
}

export function DecisionsTab({ of, run }: { of: RunRef; run: RunView }): ReactNode {
  const [producer, setProducer] = useQueryState('producer')
  const list = useDecisions(of, producer)
  const all = run.turns.flatMap(({ changes }) => changes)
  if (all.length === 0) {
    return (
      <Empty title="No decision was changed">
        When a producer, such as a planner or a safety check, chooses otherwise than the step before it, it is named
        here.
      </Empty>
    )
  }

  const options = [...groupBy(all, (change) => change.producer)].map(([name, { length }]) => ({
    value: name,
    label: `${name} (${length})`,
  }))
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3 border-b py-4">
        <p className="text-muted">
          {plural(all.length, 'decision was', 'decisions were')} changed. Each row names the part of the agent that did
          it.
        </p>
        <span className="flex w-56">
          <FilterSelect
            label="Producer"
            all="All producers"
            options={options}
            value={producer}
            onChange={setProducer}
          />
        </span>
      </div>
      <Loaded query={list} what="the decisions">
        {(changes) => (
          <>
            {changes.length === 0 && <Empty title="That producer changed nothing">Choose another.</Empty>}
            <ul aria-label="Changed decisions">
              {changes.map((change) => (
                <ChangeRow key={change.event} of={of} change={change} />
              ))}
            </ul>
            <LoadMore list={list}>More decisions</LoadMore>
          </>
        )}
      </Loaded>
    </>
  )
}
