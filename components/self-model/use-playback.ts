import { useEffect, useState } from 'react'
import { usePrefetchFrame } from '@/components/data/self-model'
import { type Stops, stepMs } from './timeline'

interface Position {
  agent: string
  stops: Stops
  place: number
  /** Whether this stop's frame is on screen. Playing waits for it, so that a slow answer skips no day. */
  arrived: boolean
  onChange: (day: string | null) => unknown
}

const NEIGHBOURS = [1, 2, 3, -1]

export function usePlayback({ agent, stops, place, arrived, onChange }: Position): [boolean, (on: boolean) => void] {
  const [playing, setPlaying] = useState(false)
  const prefetch = usePrefetchFrame(agent)

  useEffect(() => {
    // Most visits never leave today, and should not pay for the past.
    if (!arrived || stops[place] === null) return
    for (const offset of NEIGHBOURS) {
      const day = stops[place + offset]
      if (day !== undefined) prefetch(day)
    }
  }, [arrived, stops, place, prefetch])

  useEffect(() => {
    if (!playing || !arrived) return
    const timer = setTimeout(() => {
      const next = stops[place + 1] ?? null
      onChange(next)
      if (next === null) setPlaying(false)
    }, stepMs(stops))
    return () => clearTimeout(timer)
  }, [playing, arrived, stops, place, onChange])

  return [playing, setPlaying]
}
