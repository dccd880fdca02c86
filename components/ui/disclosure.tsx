import { ChevronRight } from 'lucide-react'
import { Collapsible } from 'radix-ui'
import type { ReactNode } from 'react'
import { classes } from './classes'

interface Props extends Pick<Collapsible.CollapsibleProps, 'defaultOpen' | 'open' | 'onOpenChange' | 'className'> {
  summary: ReactNode
  size?: 'caption' | 'heading'
  children: ReactNode
}

/** What is folded is not rendered, which keeps a feed with thousands of folded quotes light. */
export function Disclosure({ summary, size = 'caption', children, ...root }: Props): ReactNode {
  return (
    <Collapsible.Root {...root}>
      <Collapsible.Trigger
        className={classes(
          'group flex min-h-6 gap-1 rounded py-0.75 text-left text-muted transition-colors hover:text-ink',
          size === 'caption' ? 'text-caption' : 'text-sm',
        )}
      >
        <ChevronRight
          aria-hidden
          className="-ml-0.75 h-lh w-3.5 shrink-0 transition-transform group-data-[state=open]:rotate-90"
        />
        <span className="min-w-0 self-baseline">{summary}</span>
      </Collapsible.Trigger>
      <Collapsible.Content>{children}</Collapsible.Content>
    </Collapsible.Root>
  )
}
