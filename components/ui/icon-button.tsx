import type { ComponentProps, ReactNode } from 'react'

export function IconButton({ label, ...props }: ComponentProps<'button'> & { label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="inline-grid size-8 shrink-0 place-items-center rounded-lg text-muted transition-colors hover:bg-selected hover:text-ink [&>svg]:size-4"
      {...props}
    />
  )
}
