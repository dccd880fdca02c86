import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { classes } from './classes'

const VARIANTS = {
  primary: 'border-ink bg-ink text-paper hover:border-ink-soft hover:bg-ink-soft',
  plain: 'border-line-strong bg-raised text-ink hover:bg-sunken',
  quiet: 'border-transparent text-ink-soft hover:bg-selected hover:text-ink',
  danger: 'border-danger bg-danger text-paper hover:opacity-90',
}

interface Look {
  variant?: keyof typeof VARIANTS
  className?: string
}

export function buttonClasses({ variant = 'plain', className }: Look): string {
  return classes(
    'inline-flex min-h-9 max-w-full items-center justify-center gap-1.5 rounded-lg border px-3 py-1 text-sm font-medium',
    'transition-colors disabled:pointer-events-none disabled:opacity-50 [&>svg]:size-3.5 [&>svg]:shrink-0',
    VARIANTS[variant],
    className,
  )
}

export function Button({ variant, className, ...props }: ComponentProps<'button'> & Look): ReactNode {
  return <button type="button" className={buttonClasses({ variant, className })} {...props} />
}

export function ButtonLink({ variant, className, ...props }: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link className={buttonClasses({ variant, className })} {...props} />
}
