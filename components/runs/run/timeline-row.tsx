import Link from 'next/link'
import type { ReactNode } from 'react'
import { facts } from '@/components/format/words'
import type { DecisionRecord } from '@/lib/client/views/recorder'
import { Change, Did, Expected, Happened } from '../answers'
import { describeEnding, describeFlaw } from '../describe'
import { StateLabel } from '../labels'
import { runPath } from '../paths'
import type { RunRef } from '../queries'

const COLUMNS = 'gap-x-5 px-2 @3xl:grid-cols-[3rem_minmax(0,3fr)_minmax(0,2fr)_minmax(0,3fr)_8.5rem]'
const CHANGES_SHOWN = 3

/** Each cell names itself as well, to a screen reader and on a narrow page. */
export function TimelineHeadings(): ReactNode {
  return (
    <div aria-hidden className="top-0 z-10 mt-3 border-b bg-paper @3xl:sticky">
      <div className={`hidden py-2 text-caption font-semibold @3xl:grid ${COLUMNS}`}>
        {['Turn', 'Expected', 'Did', 'What happened', 'Verdict'].map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
    </div>
  )
}

function Cell({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-baseline gap-2 @max-3xl:order-1 @max-3xl:col-span-2">
      <span className="w-17 shrink-0 text-caption text-muted @3xl:sr-only">{name} </span>
      <div className="min-w-0">{children}</div>
    </div>
  )
}

export function TimelineRow({ of, record }: { of: RunRef; record: DecisionRecord }): ReactNode {
  return (
    <div className={`grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-y-1 py-3 ${COLUMNS}`}>
      <Link
        href={runPath(of.agent, of.run, record.turn)}
        prefetch={false}
        className="font-semibold tabular-nums after:absolute after:inset-0"
      >
        <span className="@3xl:sr-only">Turn </span>
        {record.turn}
      </Link>
      <Cell name="Expected">
        <p className="line-clamp-3 font-serif text-prose">
          <Expected record={record} />
        </p>
      </Cell>
      <Cell name="Did">
        <p className="line-clamp-2">
          <Did record={record} />
        </p>
        {record.changes.slice(-CHANGES_SHOWN).map((change) => (
          <p
            key={change.event}
            className="mt-1 line-clamp-3 border-l-2 border-fading-soft pl-2 text-caption text-muted"
          >
            <Change change={change} />
          </p>
        ))}
      </Cell>
      <Cell name="Happened">
        <p className="line-clamp-3 font-serif text-prose">
          <Happened record={record} />
        </p>
      </Cell>
      <div className="flex flex-wrap justify-end gap-x-2 text-caption @3xl:block">
        <StateLabel state={record.state} />
        <p className="text-muted @3xl:pl-4">{facts(describeFlaw(record), describeEnding(record))}</p>
      </div>
    </div>
  )
}
