import { Check } from 'lucide-react'
import type { ReactNode } from 'react'

interface Props {
  label: string
  checked: boolean
  onChange: (checked: boolean) => void
}

/** The input is larger than the box that is drawn, so that a finger can hit it. */
export function Checkbox({ label, checked, onChange }: Props): ReactNode {
  return (
    <span className="relative inline-grid size-6 shrink-0 place-items-center">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="peer absolute inset-0 size-6 cursor-pointer appearance-none rounded-md -outline-offset-2"
      />
      <span className="pointer-events-none grid size-3.5 place-items-center rounded-sm border border-faded text-paper transition-colors peer-checked:border-ink peer-checked:bg-ink peer-hover:border-ink">
        {checked && <Check aria-hidden className="size-3" strokeWidth={3} />}
      </span>
    </span>
  )
}
