import type { ReactNode } from 'react'
import { useNotes } from '@/components/data/observer'
import { HitQuotes } from '@/components/evidence/hit-quotes'
import { hitsOf } from '@/components/evidence/hits'
import { useCalendar } from '@/components/format/use-calendar'
import { TurnExamples } from '@/components/packets/turn-examples'
import { Loaded } from '@/components/ui/loaded'
import { isActionKey } from '@/lib/client/action-key'
import type { Period } from '@/lib/client/views/research'
import { useResearchFilter } from '../use-filter'

const SHOWN = 3

type Props = { agent: string; pattern: string } & Partial<Period>

function Quotes({ agent, pattern, from, to }: Props): ReactNode {
  const calendar = useCalendar()
  const notes = useNotes(agent, { pattern, stance: 'present', from, to }, SHOWN)
  return (
    <Loaded query={notes} what="examples">
      {(found) => (
        <ul aria-label="Examples" className="mt-4 space-y-4 empty:hidden">
          {found.map(({ id, day, divergence, evidence }) => {
            const hit = hitsOf(evidence).at(-1)
            return (
              <li key={id}>
                <p className="mb-1 text-caption text-muted">{calendar.date(day)}</p>
                {hit && <HitQuotes agent={agent} hit={hit} divergence={divergence} />}
              </li>
            )
          })}
        </ul>
      )}
    </Loaded>
  )
}

/** The latest quotes or recorded turns of a pattern within a period, which is by default the filter's. */
export function Examples({ agent, pattern, ...period }: Props): ReactNode {
  const [filter] = useResearchFilter()
  const { from = filter.from ?? undefined, to = filter.to ?? undefined } = period
  const wanted = { agent, pattern, from, to }
  return isActionKey(pattern) ? <TurnExamples {...wanted} limit={SHOWN} /> : <Quotes {...wanted} />
}
