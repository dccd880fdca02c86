import { type ReactNode, useEffect, useRef } from 'react'
import { useCycles } from '@/components/data/observer'
import { useSettings } from '@/components/data/settings'
import { Feed } from '@/components/observer/feed'
import { StatusLine } from '@/components/observer/status-line'
import { agentPath } from '@/components/shell/paths'
import { Loaded } from '@/components/ui/loaded'
import { Skeleton } from '@/components/ui/skeleton'
import { TextLink } from '@/components/ui/text-link'
import type { CycleView, Recorded } from '@/lib/client/api'

const CYCLES = 100

function Cycles({ agent, cycles }: { agent: string; cycles: CycleView[] }): ReactNode {
  const substanceWords = useSettings().data?.substanceWords
  if (cycles.length === 0) return <Skeleton label="Waiting for the observer" rows={2} />

  // The quiet cycles of wind-down would push what was found away from the person who is reading it.
  const looks = cycles.filter(({ outcome }) => outcome !== 'quiet')
  if (looks.length > 0) return <Feed agent={agent} cycles={looks} />
  return (
    <>
      <Feed agent={agent} cycles={cycles} />
      <p className="pb-3 text-muted">The observer needs at least {substanceWords} words. Try a longer exchange.</p>
    </>
  )
}

export function ExchangeReading({ recorded: { id, agent, added } }: { recorded: Recorded }): ReactNode {
  const query = useCycles(agent, { conversation: id }, CYCLES)
  const section = useRef<HTMLElement>(null)
  const hasLooked = Boolean(query.data?.length)

  // On a laptop's screen the reading lands below the fold.
  useEffect(() => {
    if (hasLooked) section.current?.scrollIntoView({ block: 'nearest' })
  }, [hasLooked])

  return (
    <section
      ref={section}
      aria-label="What the observer saw"
      className="mt-4 scroll-my-6 rounded-xl border bg-raised px-5 motion-safe:animate-appear"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 border-b pt-4 pb-3">
        <h3 className="font-serif text-statement">What the observer saw</h3>
        <StatusLine agent={agent} />
      </div>
      {added === 0 && <p className="pt-3 text-muted">This exchange was already here, so it is not counted again.</p>}
      <div aria-live="polite">
        <Loaded query={query} what="the observer’s reading">
          {(cycles) => <Cycles agent={agent} cycles={cycles} />}
        </Loaded>
      </div>
      <p className="border-t py-3.5 text-muted">
        One exchange is not a habit: it has to recur on separate days.{' '}
        <TextLink href={agentPath(agent)}>See what {agent} keeps doing</TextLink>.
      </p>
    </section>
  )
}
