import { Search } from 'lucide-react'
import type { FormEvent, ReactNode } from 'react'

interface Props {
  label: string
  value: string
  onChange: (value: string) => void
  onSubmit?: () => void
}

export function SearchField({ label, value, onChange, onSubmit }: Props): ReactNode {
  function submit(event: FormEvent): void {
    event.preventDefault()
    onSubmit?.()
  }

  return (
    <search>
      <form onSubmit={submit} className="relative">
        <Search aria-hidden className="pointer-events-none absolute top-2.75 left-2.75 size-3.5 text-muted" />
        <input
          data-search
          type="search"
          aria-label={label}
          placeholder={label}
          value={value}
          maxLength={300}
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
          className="h-9 w-full rounded-lg border border-line-strong bg-raised pr-2.5 pl-8 text-ellipsis -outline-offset-1 placeholder:text-faded"
        />
      </form>
    </search>
  )
}
