import type { Annotation } from './annotations'
import type { Row } from './rows'

const LINE_HEIGHT = 20
const LINE_LENGTH = 120
const HEADING_HEIGHT = 44
const TALL_NOTE_HEIGHT = 130

/** In pixels, on a wide screen. It errs on the low side. */
export function estimateHeight(row: Row | undefined): number {
  const lines = row?.type === 'slice' ? Math.ceil((row.slice.end - row.slice.start) / LINE_LENGTH) : 1
  return lines * LINE_HEIGHT + 8 + (row?.opensTurn ? HEADING_HEIGHT : 0)
}

/** Whether a row's notes can hang down the margin beside later rows, instead of pushing those rows away. */
export function hasRoomToHang(rows: Row[], placed: ReadonlyMap<number, Annotation[]>, index: number): boolean {
  let needed = (placed.get(index)?.length ?? 0) * TALL_NOTE_HEIGHT - estimateHeight(rows[index])
  // Notes stand below a turn's heading, not beside it.
  if (rows[index]?.opensTurn) needed += HEADING_HEIGHT
  for (let next = index + 1; needed > 0 && next < rows.length && !placed.has(next); next++) {
    needed -= estimateHeight(rows[next])
  }
  return needed <= 0
}
