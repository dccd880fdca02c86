import { useWindowVirtualizer } from '@tanstack/react-virtual'
import { type ReactNode, useEffect, useRef } from 'react'
import { ROW } from '@/components/ui/row'
import { useTop } from '@/components/ui/use-top'

const USUAL_HEIGHT = 76

interface Props<Item> {
  label: string
  items: Item[]
  /** The index of an item to bring into view and focus. */
  reveal?: number
  children: (item: Item) => ReactNode
}

/** Draws only the rows near the screen, so that a run of thousands of turns scrolls like a short one. */
export function WindowedList<Item>({ label, items, reveal = -1, children }: Props<Item>): ReactNode {
  const list = useRef<HTMLOListElement>(null)
  const top = useTop(list)
  const rows = useWindowVirtualizer<HTMLElement>({
    count: items.length,
    estimateSize: () => USUAL_HEIGHT,
    scrollMargin: top,
    // The keyboard moves to a row's neighbour, which must therefore exist before it is on screen.
    overscan: 8,
  })

  const isPlaced = top > 0
  useEffect(() => {
    if (reveal < 0 || !isPlaced) return
    const onSettled = (): void =>
      list.current?.querySelector<HTMLElement>(`[data-index="${reveal}"]`)?.focus({ preventScroll: true })
    rows.scrollToIndex(reveal, { align: 'center', onSettled })
  }, [reveal, isPlaced, rows])

  return (
    <ol ref={list} aria-label={label} style={{ height: rows.getTotalSize() }} className="relative">
      {rows.getVirtualItems().map(({ index, key, start }) => (
        <li
          key={key}
          ref={rows.measureElement}
          {...ROW}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={items.length}
          aria-current={index === reveal || undefined}
          style={{ top: start - top }}
          className="absolute inset-x-0 border-b -outline-offset-2 hover:bg-selected/30 aria-[current]:bg-selected/40"
        >
          {children(items[index] as Item)}
        </li>
      ))}
    </ol>
  )
}
