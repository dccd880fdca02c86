import { ListChecks } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useMay } from '@/components/access/allowed'
import { useSelection } from '@/components/deletion/use-selection'
import { Button } from '@/components/ui/button'

/** Shows every item's controls at once, which is how a finger reaches them. */
export function SelectToggle(): ReactNode {
  const [asked, setAsked] = useState(false)
  const selection = useSelection()
  const selecting = asked || selection.items.length > 0
  if (!useMay()('steward')) return null

  function toggle(): void {
    setAsked(!selecting)
    if (selecting) void selection.clear()
  }

  return (
    <Button
      variant="quiet"
      title="Choose items to delete"
      aria-pressed={selecting}
      data-selecting={selecting || undefined}
      className="shrink-0 aria-pressed:bg-selected"
      onClick={toggle}
    >
      <ListChecks aria-hidden />
      Select
    </Button>
  )
}
