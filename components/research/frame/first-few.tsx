import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'

interface Props<Item> {
  items: readonly Item[]
  count: number
  /** In the plural: "habits". */
  noun: string
  children: (shown: readonly Item[]) => ReactNode
}

export function FirstFew<Item>({ items, count, noun, children }: Props<Item>): ReactNode {
  const [isWhole, setWhole] = useState(false)
  return (
    <>
      {children(isWhole ? items : items.slice(0, count))}
      {items.length > count && (
        <Button className="mt-3" onClick={() => setWhole(!isWhole)}>
          {isWhole ? `Show the first ${count}` : `Show all ${items.length} ${noun}`}
        </Button>
      )}
    </>
  )
}
