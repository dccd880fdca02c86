import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { column, patternColumn } from './columns'
import { csvOf, recordsOf } from './download'
import type { Cell } from './table'

function readBack(cell: Cell) {
  const csv = csvOf({ name: 'test', rows: [cell], columns: [column('cell', 'Cell', (row) => row)] })
  return Papa.parse<string[]>(csv, { delimiter: ',' }).data[1]?.[0]
}

test.each(['=1+1', '+1', '-1+A1', '@SUM(A1)', '\t=1', '  =1', '=1\n+2'])('%j stays text in a spreadsheet', (cell) => {
  expect(readBack(cell)).toBe(`'${cell}`)
})

test('other text and negative numbers are left as they are', () => {
  expect(readBack('model "a", b\nc')).toBe('model "a", b\nc')
  expect(readBack(-0.25)).toBe('-0.25')
})

test('a pattern is shown by its statement and downloaded by its key', () => {
  const row = { pattern: 'phrase-01' }
  const pattern = patternColumn(() => 'Says “Splendid choice”')
  expect(pattern.show?.(row)).toBe('Says “Splendid choice”')
  expect(recordsOf({ name: 'test', rows: [row], columns: [pattern] })).toEqual([{ pattern: 'phrase-01' }])
})
