import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import { useEffect } from 'react'
import { isTaken } from '@/components/keys/use-global-keys'
import type { EventView, TurnView } from '@/lib/client/views/recorder'

const PLACE = { turn: parseAsInteger, event: parseAsString, edge: parseAsStringLiteral(['first', 'last']) }

/** Undefined where there is nowhere to go. */
type Step = (() => void) | undefined

export interface Stepping {
  selected: EventView | undefined
  select(id: string): void
  goToTurn(turn: number): void
  steps: Record<'previousEvent' | 'nextEvent' | 'previousTurn' | 'nextTurn', Step>
}

function useArrowKeys(steps: Stepping['steps']): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.altKey || event.ctrlKey || event.metaKey || isTaken(event, event.key)) return
      if (event.key === 'ArrowLeft') (event.shiftKey ? steps.previousTurn : steps.previousEvent)?.()
      if (event.key === 'ArrowRight') (event.shiftKey ? steps.nextTurn : steps.nextEvent)?.()
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [steps])
}

/** Stepping past a turn's last event leads into the next turn, and past its first into the end of the one before. */
export function useStepping({ record, events, previous, next }: TurnView): Stepping {
  const [{ turn: wantedTurn, event, edge }, setPlace] = useQueryStates(PLACE)

  // A turn opens on its verdict, which shows all that the verdict rests on.
  const wanted = event ?? record.witnesses.verdicts.at(-1) ?? record.witnesses.ticket
  const found = Math.max(
    0,
    events.findIndex(({ id }) => id === wanted),
  )
  const index = edge === null ? found : { first: 0, last: events.length - 1 }[edge]

  function select(id: string): void {
    setPlace({ turn: record.turn, event: id, edge: null })
  }

  function toTurn(turn: number | null, at: typeof edge = null): Step {
    return turn === null ? undefined : () => setPlace({ turn, event: null, edge: at })
  }

  function toEvent(neighbour: EventView | undefined): Step {
    // While another turn loads, a step among this one's events would lead back here.
    return neighbour && (() => wantedTurn === record.turn && select(neighbour.id))
  }

  const steps = {
    previousEvent: toEvent(events[index - 1]) ?? toTurn(previous, 'last'),
    nextEvent: toEvent(events[index + 1]) ?? toTurn(next, 'first'),
    previousTurn: toTurn(previous),
    nextTurn: toTurn(next),
  }
  useArrowKeys(steps)
  return { selected: events[index], select, goToTurn: (turn) => toTurn(turn)?.(), steps }
}
