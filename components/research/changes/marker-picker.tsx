import { Plus, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Allowed } from '@/components/access/allowed'
import { useCalendar } from '@/components/format/use-calendar'
import { Button } from '@/components/ui/button'
import { classes } from '@/components/ui/classes'
import { IconButton } from '@/components/ui/icon-button'
import { Problem } from '@/components/ui/problem'
import type { MarkerView } from '@/lib/client/views/research'
import { MarkerForm } from './marker-form'
import { nameOfMarker, useDeleteMarker } from './markers'

interface ChoiceProps {
  title: string
  detail: string
  chosen: boolean
  onChoose: () => void
  children?: ReactNode
}

function Choice({ title, detail, chosen, onChoose, children }: ChoiceProps): ReactNode {
  return (
    <li className={classes('flex items-center rounded-lg border', chosen ? 'border-ink bg-raised' : 'bg-sunken')}>
      <button
        type="button"
        aria-pressed={chosen}
        onClick={onChoose}
        className="min-w-0 rounded-lg px-3 py-1.5 text-left text-caption"
      >
        <span className={classes('block', chosen ? 'font-semibold' : 'font-medium text-ink-soft')}>{title}</span>
        <span className="block text-muted">{detail}</span>
      </button>
      {children}
    </li>
  )
}

interface Props {
  agent: string
  markers: MarkerView[]
  /** Null compares the models. */
  chosen: string | null
  onChoose: (id: string | null) => void
}

export function MarkerPicker({ agent, markers, chosen, onChoose }: Props): ReactNode {
  const calendar = useCalendar()
  const deletion = useDeleteMarker(agent)
  const [opener, setOpener] = useState<HTMLElement | null>(null)

  function showPlaced(id: string): void {
    setOpener(null)
    onChoose(id)
  }

  return (
    <div className="mt-6">
      <ul aria-label="What to compare" className="flex flex-wrap items-center gap-2">
        <Choice title="By model" detail="all models" chosen={chosen === null} onChoose={() => onChoose(null)} />
        {markers.map((marker) => (
          <Choice
            key={marker.id}
            title={nameOfMarker(marker)}
            detail={calendar.dateAndTime(marker.at)}
            chosen={chosen === marker.id}
            onChoose={() => onChoose(marker.id)}
          >
            {marker.kind === 'steward' && (
              <Allowed to="steward">
                <IconButton
                  label={`Delete the marker ${marker.label}`}
                  disabled={deletion.isPending}
                  onClick={() => deletion.mutate(marker.id)}
                >
                  <X aria-hidden />
                </IconButton>
              </Allowed>
            )}
          </Choice>
        ))}
        <Allowed to="steward">
          <li>
            <Button variant="quiet" onClick={(event) => setOpener(event.currentTarget)}>
              <Plus aria-hidden />
              Place a marker
            </Button>
          </li>
        </Allowed>
      </ul>
      {deletion.error && <Problem title="Could not delete the marker">{deletion.error.message}</Problem>}
      {opener && <MarkerForm agent={agent} opener={opener} onPlaced={showPlaced} onClose={() => setOpener(null)} />}
    </div>
  )
}
