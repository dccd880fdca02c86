import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { Button } from '@/components/ui/button'
import { DeleteButton } from './delete-button'
import { describeCounts, tally } from './describe'
import { SELECTION_LIMIT, useSelection } from './use-selection'

export function SelectionBar(): ReactNode {
  const { items, clear } = useSelection()
  if (!useMay()('steward') || items.length === 0) return null

  return (
    <div className="pointer-events-none fixed inset-x-4 bottom-5 z-30 flex justify-center">
      <section
        aria-label="Selection"
        className="pointer-events-auto flex items-center gap-1.5 rounded-xl border border-line-strong bg-raised py-1.5 pr-1.5 pl-4 shadow-float motion-safe:animate-appear [&>button]:shrink-0"
      >
        <p role="status" className="mr-2 font-medium">
          {describeCounts(tally(items))} selected
          {items.length >= SELECTION_LIMIT && <span className="font-normal text-muted"> (the most at one time)</span>}
        </p>
        <Button variant="quiet" onClick={clear}>
          Clear
        </Button>
        <DeleteButton variant="text" items={items} label="Delete the selection">
          Delete
        </DeleteButton>
      </section>
    </div>
  )
}
