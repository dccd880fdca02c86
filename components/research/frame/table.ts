import type { ReactNode } from 'react'
import type { EntryRef, Period } from '@/lib/client/views/research'

export type Cell = string | number | boolean | null

export interface Column<Row> {
  /** Its name in a download. */
  key: string
  label: string
  /** What is downloaded: a count, a share, a date or a key, and never a statement or other words of a conversation. */
  value: (row: Row) => Cell
  /** What the table shows, if that is not the value. */
  show?: (row: Row) => ReactNode
}

/** What lies behind one point of a chart. */
export interface Behind {
  title: string
  entries: (EntryRef & { detail?: string })[]
  /** Also shows the latest quotes of one pattern. */
  quotes?: { pattern: string } & Partial<Period>
  link?: { label: string; href: string }
}

/** The numbers of a chart, from which its table view and its downloads are made. */
export interface Table<Row> {
  /** Names the downloaded files: "decay". */
  name: string
  rows: Row[]
  columns: Column<Row>[]
  /** For a chart over time. Each row then also gives its days, and whether they were curated or observed. */
  periodOf?: (row: Row) => Period
  behind?: (row: Row) => Behind
}
