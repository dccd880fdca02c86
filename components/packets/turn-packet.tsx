import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { Disclosure } from '@/components/ui/disclosure'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import { Tag } from '@/components/ui/tag'
import { TextLink } from '@/components/ui/text-link'
import type { LearningPacket, PacketView } from '@/lib/client/views/packets'
import { Decision } from './decision'
import { Facts } from './facts'
import { happenedIn } from './happened'
import { packetsPath } from './paths'
import { useTurnPacket } from './queries'

const OUTCOMES = { hit: 'shows it', miss: 'does not show it', deleted: 'hit deleted' }

function CountsFor({ agent, reading }: { agent: string; reading: NonNullable<PacketView['reading']> }): ReactNode {
  const calendar = useCalendar()
  if (reading.patterns.length === 0) return null
  return (
    <div>
      <p className="text-caption text-muted">It counts on {calendar.date(reading.day)} toward the rate of:</p>
      <ul className="mt-1 space-y-1">
        {reading.patterns.map(({ pattern, statement, outcome }) => (
          <li key={pattern} className="font-serif text-prose">
            <TextLink href={packetsPath(agent, { pattern })}>{statement}</TextLink> <Tag>{OUTCOMES[outcome]}</Tag>
          </li>
        ))}
      </ul>
    </div>
  )
}

const code = (text: string | null): ReactNode => text && <code className="text-xs">{text}</code>

function Contents({ packet }: { packet: LearningPacket }): ReactNode {
  const { lineage, intervention, prediction, reality, verdicts } = packet
  return (
    <Facts
      facts={[
        ['Source', lineage.sourceBinding && `${lineage.sourceBinding.name} ${lineage.sourceBinding.version}`],
        ['Decision record', code(lineage.decisionRecordDigest)],
        ['Action', code(intervention.mechanismFamily)],
        ['Action digest', code(intervention.executedActionDigest)],
        ['Expected', prediction.expectedEffect],
        ['Wrong if', prediction.falsifier],
        ['Happened', happenedIn(packet)],
        ['Afterstate', code(reality.sealedAfterstateDigest)],
        ['The action', verdicts.dynamics],
        ['The prediction', verdicts.goal.replace('_', ' ')],
        ['Ending', code(verdicts.terminal)],
        ['Authority', 'Advisory only. It can neither act nor write an entry.'],
      ]}
    />
  )
}

export function TurnPacket({ agent, run, turn }: { agent: string; run: string; turn: number }): ReactNode {
  const query = useTurnPacket(agent, run, turn)
  return (
    <Section title="Learning packet" gloss="what the self-model may learn from this turn">
      <Loaded query={query} what="the learning packet">
        {(view) =>
          view.packet ? (
            <div className="mt-3 space-y-3">
              <Decision view={view} />
              {view.reading && <CountsFor agent={agent} reading={view.reading} />}
              <Disclosure summary="What the packet holds">
                <div className="mt-2">
                  <Contents packet={view.packet} />
                </div>
              </Disclosure>
            </div>
          ) : (
            <p className="mt-3 text-muted">{view.reason}</p>
          )
        }
      </Loaded>
    </Section>
  )
}
