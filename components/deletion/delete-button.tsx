import { Trash2 } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { Button } from '@/components/ui/button'
import type { Deletable } from '@/lib/client/api'
import { askToDelete } from './deletion-store'

interface Props {
  items: Deletable[]
  /** The button's whole name: "Delete this note". */
  label: string
  /** `text` shows the label, or `children` where the label is too long to show. */
  variant?: 'icon' | 'text'
  children?: string
  onDeleted?: () => void
}

/** Opens the preview of a deletion. Nothing goes until that is confirmed. */
export function DeleteButton({ items, label, variant = 'icon', children, onDeleted }: Props): ReactNode {
  if (!useMay()('steward')) return null

  function ask(event: MouseEvent<HTMLButtonElement>): void {
    askToDelete({ items, onDeleted, opener: event.currentTarget })
  }

  if (variant === 'text') {
    return (
      <Button aria-haspopup="dialog" aria-label={label} onClick={ask}>
        <Trash2 aria-hidden className="text-danger" />
        {children ?? label}
      </Button>
    )
  }
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={label}
      title={label}
      onClick={ask}
      className="relative inline-grid size-6 shrink-0 place-items-center rounded-md text-faded transition-colors hover:bg-danger/10 hover:text-danger"
    >
      <Trash2 aria-hidden className="size-3.5" />
    </button>
  )
}
