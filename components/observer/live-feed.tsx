import { type ReactNode, useRef } from 'react'
import type { CycleFilter } from '@/components/data/observer'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import type { CycleProps } from './cycle'
import { Feed } from './feed'
import { useFollow } from './follow-store'
import { useHeldFeed } from './use-held-feed'
import { useIsReading } from './use-is-reading'
import { WaitingButton } from './waiting-button'

interface Props extends Pick<CycleProps, 'agent' | 'featured'> {
  filter: CycleFilter
  /** Stays in view above the feed, so it needs a background. */
  header: ReactNode
}

function NoCycles({ filtered }: { filtered: boolean }): ReactNode {
  if (filtered) return <Empty title="Nothing matches">No cycle fits this filter so far.</Empty>
  return <Empty title="No looks yet">What the observer makes of each conversation appears here as it happens.</Empty>
}

/** New cycles wait behind a button, unless the reader has chosen to follow and is not busy with an older one. */
export function LiveFeed({ agent, filter, featured, header }: Props): ReactNode {
  const frameRef = useRef<HTMLDivElement>(null)
  const headerRef = useRef<HTMLDivElement>(null)
  const feedRef = useRef<HTMLDivElement>(null)
  const following = useFollow((state) => state.following)
  const reading = useIsReading(feedRef, headerRef)
  const { shown, waiting, moreWaiting, showWaiting } = useHeldFeed(agent, filter, following && !reading)

  function catchUp(): void {
    showWaiting()
    if (frameRef.current && frameRef.current.getBoundingClientRect().top < 0) frameRef.current.scrollIntoView()
    // The button is about to go, and would take the keyboard's place on the page with it.
    feedRef.current?.focus({ preventScroll: true })
  }

  return (
    <div ref={frameRef}>
      <div ref={headerRef} className="sticky top-0 z-10 border-b">
        {header}
        <WaitingButton waiting={waiting} more={moreWaiting} onClick={catchUp} />
      </div>
      <div ref={feedRef} tabIndex={-1} className="outline-none">
        <Loaded query={shown} what="the observer’s feed">
          {(cycles) =>
            cycles.length > 0 ? (
              <Feed agent={agent} cycles={cycles} featured={featured} />
            ) : (
              <NoCycles filtered={Object.values(filter).some(Boolean)} />
            )
          }
        </Loaded>
        <LoadMore list={shown}>Show earlier cycles</LoadMore>
      </div>
    </div>
  )
}
