import type { ComponentProps, ReactNode } from 'react'
import { classes } from './classes'

export function TextInput({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      className={classes(
        'h-9 min-w-0 scroll-my-28 rounded-lg border border-line-strong bg-raised px-2.5 -outline-offset-1',
        'aria-invalid:border-danger aria-invalid:outline-danger',
        className,
      )}
      {...props}
    />
  )
}
