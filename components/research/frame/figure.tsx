import { type ReactNode, useId, useState } from 'react'
import { Segmented } from '@/components/ui/segmented'
import { useOverview } from '../queries'
import { BehindDialog } from './behind-dialog'
import { withPeriods } from './columns'
import { DataTable } from './data-table'
import { Downloads } from './downloads'
import { GapNote } from './gap-note'
import { type Gaps, NO_GAPS } from './gaps'
import { Notice } from './notice'
import type { Table } from './table'

const VIEWS = [
  { value: 'chart', label: 'Chart' },
  { value: 'table', label: 'Table' },
]

export interface ChartTools<Row> {
  /** Opens what is behind a row. */
  open: (row: Row) => void
  gaps: Gaps
}

interface Props<Row> {
  agent: string
  title: string
  /** What the chart shows, in one or two plain sentences. */
  sentence: ReactNode
  /** What it rests on: "12 fading spells". */
  n: string
  /** Why the data is too thin to conclude from, if it is. With no rows, this is all that is shown. */
  thin?: string | false | null
  table: Table<Row>
  /** Those of two siblings together, in place of the agent's own. */
  gaps?: Gaps
  /** For a table with dates whose chart has no calendar to mark the gaps on. */
  undated?: boolean
  /** Controls or notices, which stay above both the chart and the table. */
  lead?: ReactNode
  children: (tools: ChartTools<Row>) => ReactNode
}

/** The frame of every research chart, which makes it say what it shows, how much it rests on and what is missing. */
export function Figure<Row>({ agent, title, sentence, n, thin, lead, children, ...given }: Props<Row>): ReactNode {
  const titleId = useId()
  const [view, setView] = useState('chart')
  const [opened, setOpened] = useState<Row | null>(null)
  const overview = useOverview(agent).data
  const gaps = given.gaps ?? overview ?? NO_GAPS
  const table = withPeriods(given.table, gaps)
  const hasRows = table.rows.length > 0
  const hasCalendar = table.periodOf !== undefined && !given.undated

  return (
    <section aria-labelledby={titleId} className="mt-10">
      <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-1 border-b pb-2">
        <h2 id={titleId} className="font-serif text-statement">
          {title}
        </h2>
        {hasRows && (
          <div className="flex items-center gap-1">
            <Segmented label={`View of ${title}`} options={VIEWS} value={view} onChange={setView} />
            <Downloads agent={agent} title={title} table={table} gaps={gaps} />
          </div>
        )}
      </div>
      <p className="mt-2.5 max-w-3xl text-muted">{sentence}</p>
      {lead}
      {thin && (
        <Notice>
          <b className="font-semibold">Too little data.</b> {thin}
        </Notice>
      )}
      {hasRows && (
        <div className="mt-4">
          {view === 'table' ? (
            <DataTable title={title} table={table} onOpen={setOpened} />
          ) : (
            children({ open: setOpened, gaps })
          )}
        </div>
      )}
      <p className="mt-3 flex flex-wrap gap-x-5 gap-y-1 text-caption text-muted">
        <span>n = {n}</span>
        <GapNote gaps={gaps} drawn={hasRows && view === 'chart' && hasCalendar} ofSiblings={given.gaps !== undefined} />
      </p>
      {opened !== null && table.behind && (
        <BehindDialog agent={agent} behind={table.behind(opened)} onClose={() => setOpened(null)} />
      )}
    </section>
  )
}
