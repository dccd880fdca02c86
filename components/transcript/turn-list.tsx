import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react'
import type { Transcript } from '@/lib/client/api'
import { type Annotation, marksOf, placeAnnotations } from './annotations'
import { hasRoomToHang } from './heights'
import { layOut, type Row } from './rows'
import type { Span } from './span-path'
import type { Mark } from './text/marks'
import { TranscriptRow } from './transcript-row'
import { useRowWindow } from './use-row-window'
import type { Target } from './use-target'

function withTarget(marks: Map<string, Mark[]>, target: Span | null): Map<string, Mark[]> {
  if (!target) return marks
  const { partId, start, end } = target
  return marks.set(partId, [...(marks.get(partId) ?? []), { kind: 'target', start, end }])
}

function toggled(ids: ReadonlySet<string>, id: string): Set<string> {
  const next = new Set(ids)
  if (!next.delete(id)) next.add(id)
  return next
}

interface Props {
  transcript: Transcript
  annotations: Annotation[]
  target: Target
}

export function TurnList({ transcript: { turns, agent }, annotations, target: { span, goTo } }: Props): ReactNode {
  const [openFolds, setOpenFolds] = useState<ReadonlySet<string>>(new Set())
  const toggle = useCallback((id: string) => setOpenFolds((ids) => toggled(ids, id)), [])
  const layout = useMemo(() => layOut(turns, openFolds), [turns, openFolds])
  const placed = useMemo(() => placeAnnotations(annotations, layout), [annotations, layout])
  const marks = useMemo(() => withTarget(marksOf(annotations), span), [annotations, span])
  const list = useRef<HTMLDivElement>(null)
  const rowWindow = useRowWindow(layout.rows, list)

  // Once for each visit: a reply that grows, or a fold that opens, must not pull the reader back.
  const revealed = useRef<Span | null>(null)
  useEffect(() => {
    const index = span && span !== revealed.current ? layout.indexOf(span) : undefined
    if (index === undefined) return
    const row = layout.rows[index]
    if (row?.type === 'fold') return setOpenFolds((ids) => new Set(ids).add(row.step.part.id))

    revealed.current = span
    // A row can be taller than the screen, so the last step is to the words themselves.
    const onSettled = (): void => list.current?.querySelector('[data-target]')?.scrollIntoView({ block: 'center' })
    rowWindow.scrollToIndex(index, { align: 'center', onSettled })
  }, [span, layout, rowWindow])

  /** Elsewhere Enter follows a row's first link. Here that would be one that the conversation supplied. */
  function onKeyDown(event: KeyboardEvent, row: Row): void {
    if (event.key !== 'Enter' || event.target !== event.currentTarget) return
    event.preventDefault()
    if (row.type === 'fold') toggle(row.step.part.id)
  }

  return (
    <div ref={list} style={{ height: rowWindow.getTotalSize() }} className="@container relative -mx-3 sm:-mx-4">
      {rowWindow.getVirtualItems().map(({ index, key, start }) => {
        const row = layout.rows[index]
        if (!row) return null
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the fold's own button offers the same to everyone.
          <div
            key={key}
            ref={rowWindow.measureElement}
            data-index={index}
            data-row
            tabIndex={-1}
            onKeyDown={(event) => onKeyDown(event, row)}
            style={{ top: start - rowWindow.options.scrollMargin }}
            className="absolute inset-x-0 scroll-mt-20 scroll-mb-10 rounded-lg -outline-offset-2"
          >
            <TranscriptRow
              row={row}
              agent={agent}
              annotations={placed.get(index)}
              notesHang={hasRoomToHang(layout.rows, placed, index)}
              marks={marks}
              onToggle={toggle}
              onGoTo={goTo}
            />
          </div>
        )
      })}
    </div>
  )
}
