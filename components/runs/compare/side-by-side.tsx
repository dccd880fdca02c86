import Link from 'next/link'
import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { classes } from '@/components/ui/classes'
import { Section } from '@/components/ui/section'
import { Segmented } from '@/components/ui/segmented'
import type { Comparison, DecisionRecord, RunSummary } from '@/lib/client/views/recorder'
import { Did, Expected, Happened } from '../answers'
import { describeStates } from '../describe'
import { Absent, OutcomeLabel, StateLabel } from '../labels'
import { runPath } from '../paths'
import { WindowedList } from '../windowed-list'

const PAIR = 'grid grid-cols-2 gap-x-4 border-l-2 px-3.5 sm:gap-x-8'
const parseAsShown = parseAsStringLiteral(['all', 'different']).withDefault('all')

function Heading({ run }: { run: RunSummary }): ReactNode {
  return (
    <div>
      <p className="truncate font-semibold">
        <bdi>{run.name}</bdi>
      </p>
      <p className="text-caption text-muted">
        <OutcomeLabel outcome={run.outcome} /> <span className="max-sm:hidden">· {describeStates(run.counts)}</span>
      </p>
    </div>
  )
}

function Half({ agent, run, record }: { agent: string; run: string; record: DecisionRecord | null }): ReactNode {
  if (!record) return <Absent>No more turns</Absent>
  return (
    <div className="relative">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <Link
          href={runPath(agent, run, record.turn)}
          prefetch={false}
          className="line-clamp-2 after:absolute after:inset-0"
        >
          <span className="mr-1 font-semibold">Turn {record.turn}</span>
          <span className="sr-only"> of {run}:</span> <Did record={record} />
        </Link>
        <span className="text-caption">
          <StateLabel state={record.state} />
        </span>
      </p>
      <p className="mt-0.5 line-clamp-2 text-caption text-muted">
        Expected: <Expected record={record} />
      </p>
      <p className="line-clamp-3 font-serif text-prose">
        <Happened record={record} />
      </p>
    </div>
  )
}

export function SideBySide({ agent, comparison }: { agent: string; comparison: Comparison }): ReactNode {
  const { left, right, rows, divergence } = comparison
  const [shown, setShown] = useQueryState('show', parseAsShown)
  const different = rows.filter(({ differs }) => differs)
  const first = divergence && rows[divergence.row]

  return (
    <Section
      title="Turn by turn"
      gloss={`paired in order; different in ${formatNumber(different.length)} of ${plural(rows.length, 'pair')}`}
    >
      <div className="mt-3">
        <Segmented
          label="Turns shown"
          value={shown}
          onChange={setShown}
          options={[
            { value: 'all', label: 'All turns' },
            { value: 'different', label: 'Only those that differ' },
          ]}
        />
      </div>
      <div className={`sticky top-0 z-10 mt-2 border-b border-l-transparent bg-paper py-2 ${PAIR}`}>
        <Heading run={left} />
        <Heading run={right} />
      </div>
      <WindowedList label="Pairs of turns" items={shown === 'all' ? rows : different}>
        {(row) => (
          <div
            className={classes(
              PAIR,
              'py-3',
              row.differs ? 'border-fading-soft' : 'border-transparent',
              row === first && 'bg-mark/25',
            )}
          >
            <p className={row === first ? 'col-span-2 mb-1 text-caption font-semibold text-fading' : 'sr-only'}>
              {row === first ? 'First difference' : row.differs ? 'Different' : 'The same'}
            </p>
            <Half agent={agent} run={left.name} record={row.left} />
            <Half agent={agent} run={right.name} record={row.right} />
          </div>
        )}
      </WindowedList>
    </Section>
  )
}
