import { useWindowVirtualizer, type Virtualizer } from '@tanstack/react-virtual'
import { type RefObject, useCallback, useLayoutEffect, useState } from 'react'
import type { Row } from './rows'

const LINE_HEIGHT = 24
const LINE_LENGTH = 80
const HEADING_HEIGHT = 54

function estimateHeight(row: Row | undefined): number {
  const lines = row?.type === 'slice' ? Math.ceil((row.slice.end - row.slice.start) / LINE_LENGTH) : 1
  return lines * LINE_HEIGHT + 4 + (row?.opensTurn ? HEADING_HEIGHT : 0)
}

/** How far down the page the list begins. The header above it can wrap, or gain a notice. */
function useTop(list: RefObject<HTMLElement | null>): number {
  const [top, setTop] = useState(0)
  useLayoutEffect(() => {
    const measure = (): void => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + window.scrollY))
    const observer = new ResizeObserver(measure)
    observer.observe(document.body)
    measure()
    return () => observer.disconnect()
  }, [list])
  return top
}

export function useRowWindow(rows: Row[], list: RefObject<HTMLElement | null>): Virtualizer<Window, HTMLElement> {
  return useWindowVirtualizer<HTMLElement>({
    count: rows.length,
    // A new function here makes the list measure every row again.
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: (index) => estimateHeight(rows[index]),
    scrollMargin: useTop(list),
    // The keyboard moves to a row's neighbour, which must therefore exist before it is on screen.
    overscan: 6,
  })
}
