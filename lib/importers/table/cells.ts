import type { Columns } from './columns'
import type { Row } from './rows'

/** Spreadsheets count days from the end of 1899. These are 1990 and 2200, far below any usable epoch time. */
const SERIAL_DAYS = { first: 32_874, last: 109_575, at1970: 25_569 }
const DAY_SECONDS = 86_400
const NO_VALUE = /^(null|none|nan|nat|n\/a|na|-)$/i

export function cellOf({ cells }: Row, place: number | undefined): string {
  return place === undefined ? '' : (cells[place] ?? '').replace(/\r\n?/g, '\n').trim()
}

/** A cell that holds a detail and not speech, so that "NULL" and its like mean that there is none. */
export function detailOf(row: Row, place: number | undefined): string | null {
  const value = cellOf(row, place)
  return value === '' || NO_VALUE.test(value) ? null : value.normalize('NFKC')
}

export function timeCellOf(row: Row, columns: Columns): string | null {
  const value = detailOf(row, columns.time)
  if (value === null) return null
  const days = Number(value.replace(',', '.'))
  if (days >= SERIAL_DAYS.first && days < SERIAL_DAYS.last) {
    const seconds = Math.round((days - SERIAL_DAYS.at1970) * DAY_SECONDS)
    return new Date(seconds * 1000).toISOString().replace('Z', '')
  }
  return value.includes(':') ? value : `${value} ${cellOf(row, columns.timeOfDay)}`.trim()
}
