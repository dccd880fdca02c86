import { formatShare } from '@/components/research/format'
import { type Gaps, isCurated, unobservedDays } from './gaps'
import type { Cell, Column, Table } from './table'

export function column<Row>(key: string, label: string, value: (row: Row) => Cell): Column<Row> {
  return { key, label, value }
}

/** Downloads as a number from 0 to 1, and shows as a percentage. */
export function shareColumn<Row>(key: string, label: string, value: (row: Row) => number | null): Column<Row> {
  return { key, label, value, show: (row) => formatShare(value(row)) }
}

/** Shows the statement and downloads the key, since a stock phrase's statement is conversation text. */
export function patternColumn<Row extends { pattern: string }>(statementOf: (pattern: string) => string): Column<Row> {
  return { key: 'pattern', label: 'Pattern', value: (row) => row.pattern, show: (row) => statementOf(row.pattern) }
}

/** Gives a table over time its dates, and the marks that its chart has. */
export function withPeriods<Row>(table: Table<Row>, gaps: Gaps): Table<Row> {
  const { periodOf } = table
  if (!periodOf) return table
  const columns: Column<Row>[] = [
    column('from', 'From', (row) => periodOf(row).from),
    column('to', 'To', (row) => periodOf(row).to),
    ...table.columns,
    column('unobserved_days', 'Days not observed', (row) => unobservedDays(periodOf(row), gaps)),
    column('curated', 'Curated', (row) => isCurated(periodOf(row), gaps)),
  ]
  return { ...table, columns }
}
