import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { useResearchFilter } from '../use-filter'
import { csvOf, recordsOf, saveFile } from './download'
import type { Gaps } from './gaps'
import type { Table } from './table'

interface Props<Row> {
  agent: string
  title: string
  table: Table<Row>
  gaps: Gaps
}

export function Downloads<Row>({ agent, title, table, gaps: { curated, unobserved } }: Props<Row>): ReactNode {
  const [filter] = useResearchFilter()
  const json = (): string => {
    return JSON.stringify({ chart: table.name, agent, filter, curated, unobserved, rows: recordsOf(table) }, null, 2)
  }
  const formats = [
    { label: 'CSV', save: () => saveFile(`${agent}-${table.name}.csv`, 'text/csv', csvOf(table)) },
    { label: 'JSON', save: () => saveFile(`${agent}-${table.name}.json`, 'application/json', json()) },
  ]
  return formats.map(({ label, save }) => (
    <button
      key={label}
      type="button"
      aria-label={`Download ${label}: ${title}`}
      onClick={save}
      className="inline-flex h-8 items-center gap-1 rounded-lg px-2 text-caption font-medium text-muted transition-colors hover:bg-selected hover:text-ink"
    >
      <Download aria-hidden className="size-3" />
      {label}
    </button>
  ))
}
