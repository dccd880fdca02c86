import type { ReactNode } from 'react'
import { observerPath } from '@/components/shell/paths'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'
import { TextLink } from '@/components/ui/text-link'
import { Feed } from './feed'
import { StatusLine } from './status-line'
import { useFeed } from './use-feed'

const NOTES_PER_CYCLE = 2

export function ObserverColumn({ agent }: { agent: string }): ReactNode {
  const query = useFeed(agent, {})

  return (
    <section
      aria-label="Observer"
      className="border-t bg-raised px-5 pb-8 md:px-9 xl:sticky xl:top-0 xl:h-dvh xl:overflow-y-auto xl:border-t-0 xl:border-l xl:px-6"
    >
      <div className="sticky top-0 z-10 border-b bg-raised pt-6 pb-4">
        <div className="mb-0.5 flex items-baseline justify-between text-caption text-muted">
          <h2 className="font-serif text-[1.375rem]/7 text-ink">Observer</h2>
          <TextLink href={observerPath(agent)}>Full feed</TextLink>
        </div>
        <StatusLine agent={agent} />
      </div>
      <Loaded query={query} what="the observer’s feed">
        {(cycles) =>
          cycles.length > 0 ? (
            <Feed agent={agent} cycles={cycles} featured={(_note, index) => index < NOTES_PER_CYCLE} />
          ) : (
            <Empty title="No looks yet">What the observer makes of each conversation appears here as it happens.</Empty>
          )
        }
      </Loaded>
    </section>
  )
}
