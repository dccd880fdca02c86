import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { classes } from './classes'

export interface Option {
  value: string
  label: string
}

interface Props {
  label: string
  /** What choosing nothing is called: "All patterns". */
  all: string
  options: Option[]
  value: string | null
  onChange: (value: string | null) => void
}

export function FilterSelect({ label, all, options, value, onChange }: Props): ReactNode {
  return (
    <span className="relative min-w-0 flex-1 basis-36">
      <select
        aria-label={label}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value || null)}
        className={classes(
          'h-8.5 w-full cursor-pointer appearance-none truncate rounded-lg border pr-7 pl-2.5 text-caption font-medium',
          value ? 'border-faded bg-raised text-ink' : 'bg-sunken text-muted hover:text-ink',
        )}
      >
        <option value="">{all}</option>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden className="pointer-events-none absolute top-2.5 right-2 size-3.5 text-muted" />
    </span>
  )
}
