import { useWindowVirtualizer, type Virtualizer } from '@tanstack/react-virtual'
import { type RefObject, useCallback, useLayoutEffect, useState } from 'react'
import { estimateHeight } from './heights'
import type { Row } from './rows'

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
