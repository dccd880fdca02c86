import { type ReactNode, use } from 'react'
import { DeleteButton } from '@/components/deletion/delete-button'
import { SelectBox } from '@/components/deletion/select-box'
import { useSelection } from '@/components/deletion/use-selection'
import { Checkbox } from '@/components/ui/checkbox'
import { classes } from '@/components/ui/classes'
import type { Deletable } from '@/lib/client/api'
import { InSelectionScope } from './selection-scope'

interface Props {
  /** Several, where one row stands for a run of items. */
  items: Deletable[]
  /** Completes "Select …" and "Delete …". */
  name: string
  className?: string
}

function SelectRun({ items, label }: { items: Deletable[]; label: string }): ReactNode {
  const { has, set } = useSelection()
  return <Checkbox label={label} checked={items.every(has)} onChange={(checked) => set(items, checked)} />
}

/** Unseen until the nearest `[data-item]` is hovered or focused, or the page is selecting. See globals.css. */
export function ItemControls({ items, name, className }: Props): ReactNode {
  const [first, ...others] = items
  if (!use(InSelectionScope) || !first) return null
  const label = `Select ${name}`

  return (
    <span data-controls className={classes('z-1 inline-flex shrink-0 self-start transition-opacity', className)}>
      {others.length > 0 ? <SelectRun items={items} label={label} /> : <SelectBox item={first} label={label} />}
      <DeleteButton items={items} label={`Delete ${name}`} />
    </span>
  )
}
