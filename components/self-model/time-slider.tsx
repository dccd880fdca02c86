import { Pause, Play } from 'lucide-react'
import { Slider } from 'radix-ui'
import { type ReactNode, useMemo } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { IconButton } from '@/components/ui/icon-button'
import type { AgentSummary } from '@/lib/client/api'
import { placeOf, stopsOf } from './timeline'
import { usePlayback } from './use-playback'

interface Props {
  agent: AgentSummary
  day: string | null
  /** Whether the page shows `day` yet. */
  arrived: boolean
  onChange: (day: string | null) => unknown
}

export function TimeSlider({ agent: { name, passDays }, day, arrived, onChange }: Props): ReactNode {
  const calendar = useCalendar()
  const stops = useMemo(() => stopsOf(passDays), [passDays])
  const place = placeOf(stops, day)
  const [playing, setPlaying] = usePlayback({ agent: name, stops, place, arrived, onChange })
  const [firstDay] = passDays
  if (firstDay === undefined) return null
  const label = day === null ? 'Today' : calendar.date(day)

  function togglePlay(): void {
    if (!playing && day === null) onChange(stops[0] ?? null)
    setPlaying(!playing)
  }

  function slide([next = place]: number[]): void {
    setPlaying(false)
    onChange(stops[next] ?? null)
  }

  return (
    <div className="sticky top-0 z-10 -mx-3 mt-2 -mb-3 flex items-center gap-2.5 bg-paper py-1.5 pr-3 pl-1 text-caption whitespace-nowrap">
      <IconButton label={playing ? 'Pause' : 'Play the days'} onClick={togglePlay}>
        {playing ? <Pause aria-hidden fill="currentColor" /> : <Play aria-hidden fill="currentColor" />}
      </IconButton>
      <span className="-ml-1 text-muted">{calendar.date(firstDay)}</span>
      <Slider.Root
        max={stops.length - 1}
        value={[place]}
        onValueChange={slide}
        className="relative flex h-8 flex-1 cursor-pointer touch-none items-center select-none"
      >
        <Slider.Track className="relative h-0.5 flex-1 rounded-full bg-line">
          <Slider.Range className="absolute h-full rounded-full bg-line-strong" />
        </Slider.Track>
        <Slider.Thumb
          aria-label="Day shown"
          aria-valuetext={label}
          className="relative block size-3.5 rounded-full border-2 border-ink bg-paper after:absolute after:-inset-3"
        />
      </Slider.Root>
      {/* As wide as its longest date, so that the track keeps its length under a dragging finger. */}
      <span aria-hidden className="grid text-right font-semibold tabular-nums *:col-start-1 *:row-start-1">
        <span>{label}</span>
        <span className="invisible">{calendar.date(firstDay).replace(/^\d+ \w+/, '00 May')}</span>
      </span>
    </div>
  )
}
