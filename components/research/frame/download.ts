import Papa from 'papaparse'
import type { Cell, Table } from './table'

/** A spreadsheet would run a cell that starts with one of these. Such a cell gets an apostrophe in front. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF'

export function recordsOf<Row>({ rows, columns }: Table<Row>): Record<string, Cell>[] {
  return rows.map((row) => Object.fromEntries(columns.map(({ key, value }) => [key, value(row)])))
}

export function csvOf<Row>(table: Table<Row>): string {
  const fields = table.columns.map(({ key }) => key)
  return BYTE_ORDER_MARK + Papa.unparse({ fields, data: recordsOf(table) }, { escapeFormulae: FORMULA })
}

export function saveFile(name: string, type: string, text: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type }))
  link.download = name
  link.click()
  URL.revokeObjectURL(link.href)
}
