import type { ReactNode } from 'react'

interface Props {
  label: string
  placeholder: string
  value: string
  onChange: (value: string) => void
}

export function NameField({ label, placeholder, value, onChange }: Props): ReactNode {
  return (
    <label className="flex items-center gap-2 text-caption whitespace-nowrap text-muted">
      {label}
      <input
        value={value}
        placeholder={placeholder}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        className="h-9 w-40 min-w-0 rounded-lg border border-line-strong bg-raised px-2.5 text-sm text-ink -outline-offset-1 placeholder:text-faded"
      />
    </label>
  )
}
