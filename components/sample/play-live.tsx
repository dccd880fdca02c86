import { Play, Square } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useSettings } from '@/components/data/settings'
import { setFollowing } from '@/components/observer/follow-store'
import { observerPath } from '@/components/shell/paths'
import { Button } from '@/components/ui/button'
import { useIsWide } from '@/components/ui/use-is-wide'
import type { AgentView } from '@/lib/client/api'
import { play, stopPlaying, usePlay } from './play-store'

/** Offered for a sample agent, and shown beside any agent while something plays, so that it can always be stopped. */
export function PlayLive({ agent }: { agent: AgentView | undefined }): ReactNode {
  const { playing, error } = usePlay()
  const settings = useSettings().data
  const router = useRouter()
  const isWide = useIsWide()
  if (!playing && !agent?.sample) return null

  function toggle(): void {
    if (playing) {
      stopPlaying()
    } else if (agent && settings) {
      // Whoever presses play has come to watch the feed move.
      setFollowing(true)
      if (!isWide) router.push(observerPath(agent.name))
      void play(agent.name, settings.cadenceSeconds)
    }
  }

  function caption(): string {
    if (!playing) return 'Watch the observer read a made-up conversation.'
    if (playing.total === null) return 'Starting…'
    return `${playing.agent} is talking: exchange ${playing.sent} of ${playing.total}.`
  }

  return (
    <div className="order-last col-span-full flex w-full items-center gap-x-3 gap-y-2 px-1.75 md:order-none md:flex-col md:items-stretch md:border-t md:px-0 md:pt-4">
      <Button className="shrink-0" disabled={!settings} onClick={toggle}>
        {playing ? <Square aria-hidden fill="currentColor" /> : <Play aria-hidden fill="currentColor" />}
        {playing ? 'Stop playing' : 'Play live'}
      </Button>
      {error ? (
        <p role="alert" className="text-caption text-danger md:px-2.5">
          Stopped. {error}
        </p>
      ) : (
        <p className="text-caption text-muted md:px-2.5">{caption()}</p>
      )}
    </div>
  )
}
