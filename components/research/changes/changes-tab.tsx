import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { listOf } from '@/components/format/words'
import { Loaded } from '@/components/ui/loaded'
import type { Comparison, MarkerComparison, MarkerView } from '@/lib/client/views/research'
import { ComparisonFigure } from '../comparison/comparison-figure'
import { useStudy } from '../queries'
import { MarkerPicker } from './marker-picker'
import { nameOfMarker, useMarkers } from './markers'

function ByModel({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useStudy<Comparison>(agent, 'models')} what="the rates by model">
      {(comparison) => (
        <ComparisonFigure
          agent={agent}
          name="models"
          title="Differences between models"
          sentence="Each pattern’s rate by model, largest difference first. It is between the two models in bold, from the one used first to the other."
          groupLabel="Model"
          caution="the models did different work at different times, so a difference may not be the model’s doing."
          lacking={
            comparison.groups.length < 2 &&
            'These replies name fewer than two models. Place a marker to compare before and after any other change.'
          }
          comparison={comparison}
        />
      )}
    </Loaded>
  )
}

function cautionAbout(marker: MarkerView, markers: MarkerView[], { since, until }: MarkerComparison): string {
  const others = markers.filter(({ id, at }) => id !== marker.id && (!since || at > since) && (!until || at < until))
  const also = others.length > 0 ? ` Also marked in this time: ${listOf(others.map(nameOfMarker))}.` : ''
  return `the work and the people may have changed too, so a difference may have another cause.${also}`
}

function AcrossMarker({
  agent,
  marker,
  markers,
}: {
  agent: string
  marker: MarkerView
  markers: MarkerView[]
}): ReactNode {
  const calendar = useCalendar()
  const bound = (word: string, at: string | null): string =>
    at ? ` (${word} the marker of ${calendar.date(calendar.dayOf(at))})` : ''
  return (
    <Loaded query={useStudy<MarkerComparison>(agent, 'before-after', { marker: marker.id })} what="the comparison">
      {(comparison) => (
        <ComparisonFigure
          agent={agent}
          name="before-after"
          title={`Before and after “${nameOfMarker(marker)}”`}
          sentence={`Each pattern’s rate before ${calendar.dateAndTime(marker.at)}${bound('back to', comparison.since)} and after${bound('up to', comparison.until)}, largest change first.`}
          groupLabel="Side"
          caution={cautionAbout(marker, markers, comparison)}
          comparison={comparison}
        />
      )}
    </Loaded>
  )
}

export function ChangesTab({ agent }: { agent: string }): ReactNode {
  const [chosen, choose] = useQueryState('marker')
  return (
    <Loaded query={useMarkers(agent)} what="the markers">
      {(markers) => {
        const marker = markers.find(({ id }) => id === chosen)
        return (
          <>
            <MarkerPicker agent={agent} markers={markers} chosen={marker?.id ?? null} onChoose={choose} />
            {marker ? <AcrossMarker agent={agent} marker={marker} markers={markers} /> : <ByModel agent={agent} />}
          </>
        )
      }}
    </Loaded>
  )
}
