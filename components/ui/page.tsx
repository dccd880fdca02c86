import type { ReactNode } from 'react'
import { classes } from './classes'

export function Page({ width = 'wide', children }: { width?: 'wide' | 'reading'; children: ReactNode }): ReactNode {
  return (
    <div className={classes('mx-auto w-full px-5 pt-6 pb-16 md:px-9', width === 'wide' ? 'max-w-6xl' : 'max-w-4xl')}>
      {children}
    </div>
  )
}

interface HeaderProps {
  title: ReactNode
  action?: ReactNode
  children?: ReactNode
}

export function PageHeader({ title, action, children }: HeaderProps): ReactNode {
  return (
    <header className="flex flex-col items-start gap-x-6 gap-y-3 sm:flex-row sm:justify-between">
      <div className="min-w-0">
        <h1 className="font-serif text-[1.75rem]/8 tracking-[-0.01em] sm:text-title">{title}</h1>
        <div className="mt-1.5 space-y-1 text-muted">{children}</div>
      </div>
      {action && <div className="flex max-w-full shrink-0 gap-1.5 sm:mt-1 sm:max-w-80">{action}</div>}
    </header>
  )
}
