import type { PartView, Transcript } from '@/lib/client/api'
import type { Span } from './span-path'
import { partsOf, type Step, stepsOf } from './steps'
import { type Slice, slicesOf } from './text/slices'

export type Turn = Transcript['turns'][number]

type Content =
  { type: 'fold'; step: Step; open: boolean } | { type: 'slice'; part: PartView; slice: Slice; folded: boolean }

/** One item of the virtual list. None is large, so neither a long reply nor a long part is ever rendered whole. */
export type Row = (Content | { type: 'expired' }) & { key: string; turn: Turn; opensTurn: boolean; closesTurn: boolean }

export interface Layout {
  rows: Row[]
  /** The row that shows a span, or the closed fold that hides it. Undefined if its part is not in the transcript. */
  indexOf(span: Pick<Span, 'partId' | 'start'>): number | undefined
}

function contentsOf(step: Step, openFolds: ReadonlySet<string>): Content[] {
  const folded = step.part.kind !== 'text'
  const open = openFolds.has(step.part.id)
  if (folded && !open) return [{ type: 'fold', step, open }]

  const slices = partsOf(step).flatMap((part) => {
    return slicesOf(part).map((slice): Content => ({ type: 'slice', part, slice, folded }))
  })
  return folded ? [{ type: 'fold', step, open }, ...slices] : slices
}

function rowsOf(turn: Turn, openFolds: ReadonlySet<string>): Row[] {
  if (turn.expired) return [{ type: 'expired', key: turn.id, turn, opensTurn: true, closesTurn: true }]
  const contents = stepsOf(turn.parts).flatMap((step) => contentsOf(step, openFolds))
  return contents.map((content, index) => ({
    ...content,
    key: content.type === 'fold' ? content.step.part.id : `${content.part.id} ${content.slice.start}`,
    turn,
    opensTurn: index === 0,
    closesTurn: index === contents.length - 1,
  }))
}

function partsIn(row: Row): PartView[] {
  if (row.type === 'expired') return row.turn.parts
  if (row.type === 'slice') return [row.part]
  return row.open ? [] : partsOf(row.step)
}

/** A fold is known by the id of its first part. */
export function layOut(turns: Turn[], openFolds: ReadonlySet<string>): Layout {
  const rows = turns.flatMap((turn) => rowsOf(turn, openFolds))
  const firstRows = new Map<string, number>()
  rows.forEach((row, index) => {
    for (const { id } of partsIn(row)) if (!firstRows.has(id)) firstRows.set(id, index)
  })

  function indexOf({ partId, start }: Pick<Span, 'partId' | 'start'>): number | undefined {
    let index = firstRows.get(partId)
    if (index === undefined) return undefined
    const reaches = (row?: Row): boolean => row?.type === 'slice' && row.part.id === partId && row.slice.start <= start
    while (reaches(rows[index + 1])) index++
    return index
  }

  return { rows, indexOf }
}
