import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { useSettings } from '@/components/data/settings'
import { pairOpposites } from '@/components/entries/opposites'
import { formatCount, formatRate } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { evidencePath } from '@/components/packets/paths'
import { TurnLink } from '@/components/packets/turn-link'
import { researchPath } from '@/components/research/paths'
import { Glyph } from '@/components/ui/glyph'
import { Section } from '@/components/ui/section'
import { isActionKey } from '@/lib/client/action-key'
import type { AgentSummary, Sighting } from '@/lib/client/api'
import { HabitRow } from './habit-row'

interface Props {
  agent: AgentSummary
  sightings: Sighting[]
  /** Nothing else is on the page, so its reader needs to hear why. */
  alone: boolean
}

export function Sightings({ agent, sightings, alone }: Props): ReactNode {
  const calendar = useCalendar()
  const pathOf = useMay()('read') ? evidencePath : researchPath
  const settings = useSettings().data
  const nextPass = `${calendar.day(calendar.dayOf(agent.nextPassAt))} at ${calendar.time(agent.nextPassAt)}`

  return (
    <Section
      title={
        <span className="text-ink-soft">
          <Glyph shape="dotted" className="mr-1.5" />
          Seen, not yet believed
        </span>
      }
      gloss={`the next nightly review is ${nextPass}`}
    >
      {alone && settings && (
        <p className="border-b py-3 text-muted">
          A habit is believed only once it has shown on at least {settings.promotionDays} separate days.{' '}
          {sightings.every(({ pattern }) => isActionKey(pattern))
            ? 'One run counts toward only one of them.'
            : 'Conversations without dates all count toward the day on which they arrived.'}
        </p>
      )}
      <ul>
        {pairOpposites(sightings, (a, b) => b.hits - a.hits).map(({ lead: sighting, other }) => (
          <HabitRow
            key={sighting.pattern}
            href={pathOf(agent.name, { pattern: sighting.pattern })}
            statement={sighting.statement}
            quote={sighting.quote}
            turn={sighting.turn && <TurnLink agent={agent.name} evidence={sighting.turn} />}
            split={other && [sighting, other]}
            rate={formatRate(sighting)}
            basis={formatCount(sighting, sighting.opportunityLabel)}
          />
        ))}
      </ul>
    </Section>
  )
}
