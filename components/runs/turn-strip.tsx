import { type ReactNode, useMemo } from 'react'
import { classes } from '@/components/ui/classes'
import type { DecisionRecord } from '@/lib/client/views/recorder'
import { STATE_LOOKS } from './looks'
import { cutIntoStretches } from './stretches'

const MOST_CELLS = 80

interface Props {
  turns: DecisionRecord[]
  current: number | null
  onChoose: (turn: number) => void
}

/** The whole run at a glance. It is a short cut for a pointer: the rows and the step buttons offer the same to everyone. */
export function TurnStrip({ turns, current, onChoose }: Props): ReactNode {
  const stretches = useMemo(() => cutIntoStretches(turns, MOST_CELLS), [turns])
  return (
    <div aria-hidden className="flex gap-px sm:gap-0.5">
      {stretches.map(({ telling: { turn, state }, turns: covered }) => (
        <button
          key={turn}
          type="button"
          tabIndex={-1}
          title={`Turn ${turn}: ${STATE_LOOKS[state].label.toLowerCase()}`}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(turn)}
          className={classes(
            'flex h-7 max-w-10 min-w-0 flex-1 items-end border-b-2 pb-0.75 hover:opacity-70',
            covered.some((one) => one.turn === current) ? 'border-ink' : 'border-transparent',
          )}
        >
          {/* Taller too, so that colour alone does not tell a contradiction. */}
          <span
            className={classes('w-full rounded-xs', STATE_LOOKS[state].fill, state === 'contradicted' ? 'h-5' : 'h-3')}
          />
        </button>
      ))}
    </div>
  )
}
