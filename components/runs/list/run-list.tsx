import Link from 'next/link'
import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { ROW } from '@/components/ui/row'
import type { RunSummary } from '@/lib/client/views/recorder'
import { describeStates, describeVerified } from '../describe'
import { OutcomeLabel } from '../labels'
import { STATE_LOOKS, STATES } from '../looks'
import { runPath } from '../paths'

/** The words beneath it say the same. */
function StateShares({ counts: { states } }: Pick<RunSummary, 'counts'>): ReactNode {
  return (
    <div aria-hidden className="flex h-2.5 gap-0.5">
      {STATES.filter((state) => states[state] > 0).map((state) => (
        <span
          key={state}
          style={{ flexGrow: states[state] }}
          className={`w-1.5 rounded-xs ${STATE_LOOKS[state].fill}`}
        />
      ))}
    </div>
  )
}

function RunRow({ agent, run: { name, outcome, counts, startedAt } }: { agent: string; run: RunSummary }): ReactNode {
  const when = useCalendar().dateAndTime(startedAt)
  return (
    <li
      {...ROW}
      className="relative grid items-center gap-x-8 gap-y-2.5 border-b py-3.5 -outline-offset-2 hover:bg-selected/30 @xl:grid-cols-[minmax(0,1fr)_45%]"
    >
      <div>
        <Link
          href={runPath(agent, name)}
          prefetch={false}
          className="line-clamp-2 font-serif text-statement after:absolute after:inset-0"
        >
          <bdi>{name}</bdi>
        </Link>
        <p className="mt-1 text-caption text-muted">
          <OutcomeLabel outcome={outcome} /> · {facts(when, describeVerified(counts))}
        </p>
      </div>
      {counts.turns > 0 && (
        <div>
          <StateShares counts={counts} />
          <p className="mt-1.5 text-caption text-muted">{describeStates(counts)}</p>
        </div>
      )}
    </li>
  )
}

export function RunList({ agent, runs }: { agent: string; runs: RunSummary[] }): ReactNode {
  return (
    <ul aria-label="Runs" className="@container">
      {runs.map((run) => (
        <RunRow key={run.id} agent={agent} run={run} />
      ))}
    </ul>
  )
}
