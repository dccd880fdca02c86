import type { ReactNode } from 'react'
import { speakerOf } from '@/components/evidence/source'
import { SourcedQuote } from '@/components/evidence/sourced-quote'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { ItemControls } from '@/components/selection/item-controls'
import { Disclosure } from '@/components/ui/disclosure'
import type { ProbeView } from '@/lib/client/api'

/** "3 hits (Ada 2, Bo 1)". */
function tally({ hits }: ProbeView, agent: string): string {
  if (hits.length === 0) return 'no hits'
  const counts = new Map<string, number>()
  for (const speaker of hits.map((hit) => speakerOf(hit, agent))) counts.set(speaker, (counts.get(speaker) ?? 0) + 1)
  const speakers = [...counts].map(([speaker, count]) => (counts.size > 1 ? `${speaker} ${count}` : speaker))
  return `${plural(hits.length, 'hit')} (${speakers.join(', ')})`
}

function Probe({ agent, probe }: { agent: string; probe: ProbeView }): ReactNode {
  const calendar = useCalendar()
  const sought = probe.query === '' ? 'words that have expired' : `“${probe.query}”`
  return (
    <div data-item className="flex justify-between gap-2">
      <Disclosure className="min-w-0" summary={`Searched the past for ${sought} · ${tally(probe, agent)}`}>
        <div className="mb-2 space-y-2 pl-3.75">
          <p className="text-caption text-ink-soft">{probe.reason}</p>
          {probe.hits.map((hit) => (
            <SourcedQuote
              key={`${hit.partId} ${hit.start}`}
              agent={agent}
              span={hit}
              length={180}
              detail={calendar.day(calendar.dayOf(hit.occurredAt))}
            />
          ))}
        </div>
      </Disclosure>
      <ItemControls items={[{ kind: 'probe', id: probe.id }]} name="this probe" />
    </div>
  )
}

export function Probes({ agent, probes }: { agent: string; probes: ProbeView[] }): ReactNode {
  if (probes.length === 0) return null
  const list = probes.map((probe) => <Probe key={probe.id} agent={agent} probe={probe} />)
  if (probes.length <= 2) return <div>{list}</div>
  return (
    <Disclosure summary={`Searched the past ${probes.length} times`}>
      <div className="pl-3.75">{list}</div>
    </Disclosure>
  )
}
