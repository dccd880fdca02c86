import { useWindowVirtualizer, type Virtualizer } from '@tanstack/react-virtual'
import { type RefObject, useCallback } from 'react'
import { useTop } from '@/components/ui/use-top'
import { estimateHeight } from './heights'
import type { Row } from './rows'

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
