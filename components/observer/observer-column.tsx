import type { ReactNode } from 'react'
import { observerPath } from '@/components/shell/paths'
import { TextLink } from '@/components/ui/text-link'
import { FollowSwitch } from './follow-switch'
import { LiveFeed } from './live-feed'
import { StatusLine } from './status-line'

const NOTES_PER_CYCLE = 2

interface Props {
  agent: string
  /** Shows only this conversation's cycles. */
  conversation?: string
  children?: ReactNode
}

export function ObserverColumn({ agent, conversation, children }: Props): ReactNode {
  const header = (
    <div className="bg-raised pt-6 pb-4">
      <div className="mb-0.5 flex items-center gap-4 text-caption text-muted">
        <h2 className="mr-auto font-serif text-[1.375rem]/7 text-ink">Observer</h2>
        <TextLink href={observerPath(agent, conversation ? { conversation } : undefined)}>Full feed</TextLink>
        <FollowSwitch />
      </div>
      <StatusLine agent={agent} />
      {children}
    </div>
  )

  return (
    <section
      aria-label="Observer"
      className="border-t bg-raised px-5 pb-8 md:px-9 xl:sticky xl:top-0 xl:h-dvh xl:overflow-y-auto xl:border-t-0 xl:border-l xl:px-6"
    >
      <LiveFeed
        agent={agent}
        filter={{ conversation }}
        header={header}
        featured={(_note, index) => index < NOTES_PER_CYCLE}
      />
    </section>
  )
}
