import { groupBy } from '@/lib/common/collections'
import { storable } from '@/lib/common/text'
import { roleOf } from '../keywords'
import { columnsFor, FIELDS } from './headers'
import { openingRows, type Row } from './rows'

export const DELIMITERS = { ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars' }
const SAMPLE_CHARACTERS = 64 * 1024
const LATEST_HEADER = 30
const WIDEST = 500

export interface TableLayout {
  delimiter: keyof typeof DELIMITERS
  headers: string[]
  /** Rows up to this number are the header and whatever stands above it. */
  headerRow: number
  sample: Row[]
  /** How many of the headers are known. */
  known: number
  hasRoleWords: boolean
}

function knownIn({ cells }: Row): number {
  if (cells.length < 2 || cells.length > WIDEST) return 0
  return new Set(FIELDS.flatMap((field) => columnsFor(field, cells))).size
}

function isRoleWord(cell: string): boolean {
  return cell.length < 30 && roleOf(cell) !== undefined
}

/** With few known headers, the table begins at the first full row of its usual width. */
function firstFullRow(rows: readonly Row[]): Row | undefined {
  const widths = [...groupBy(rows, ({ cells }) => cells.length).values()]
  const usual = widths.sort((first, second) => second.length - first.length)[0] ?? []
  const filled = ({ cells }: Row): number => cells.filter((cell) => cell.trim() !== '').length
  return usual.find((row) => filled(row) >= 2 && row.cells.length <= WIDEST)
}

function layoutWith(head: string, delimiter: TableLayout['delimiter']): TableLayout[] {
  const rows = openingRows(head, delimiter)
  const best = rows
    .slice(0, LATEST_HEADER)
    .map((row) => ({ row, known: knownIn(row) }))
    .sort((a, b) => b.known - a.known)[0]
  const isNamed = best !== undefined && best.known >= 2
  const first = isNamed ? best.row : firstFullRow(rows)
  if (!first) return []

  const hasHeader = isNamed || !first.cells.some(isRoleWord)
  const headerRow = hasHeader ? first.number : first.number - 1
  const headers = first.cells.map(
    (cell, place) => (hasHeader && storable(cell.trim().slice(0, 60))) || `column ${place + 1}`,
  )
  const sample = rows.filter(({ number }) => number > headerRow)
  const hasRoleWords = sample.some(({ cells }) => cells.some(isRoleWord))
  return [{ delimiter, headers, headerRow, sample, known: hasHeader ? knownIn(first) : 0, hasRoleWords }]
}

/** The separator and the header that make most sense of a file's opening. Null if it is no table. */
export function tableLayoutOf(head: string): TableLayout | null {
  const opening = head.slice(0, SAMPLE_CHARACTERS)
  const layouts = (Object.keys(DELIMITERS) as TableLayout['delimiter'][]).flatMap((each) => layoutWith(opening, each))
  layouts.sort(
    (a, b) =>
      b.known - a.known || Number(b.hasRoleWords) - Number(a.hasRoleWords) || b.headers.length - a.headers.length,
  )
  return layouts[0] ?? null
}
