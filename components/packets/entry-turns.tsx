import type { ReactNode } from 'react'
import { endDayOf } from '@/components/entries/describe'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import type { EntryView } from '@/lib/client/api'
import { PacketList } from './packet-list'
import { usePackets } from './queries'

const PAGE_SIZE = 5

function TurnsOf({ entry, outcome }: { entry: EntryView; outcome: 'hit' | 'miss' }): ReactNode {
  const { agent, pattern, firstDay } = entry
  const query = usePackets(agent, { pattern, outcome, from: firstDay, to: endDayOf(entry) }, PAGE_SIZE)
  return (
    <>
      <Loaded query={query} what="the turns">
        {(views) =>
          views.length > 0 ? (
            <PacketList agent={agent} views={views} />
          ) : (
            <Empty title="None">No stored turn in this entry’s life is of this kind.</Empty>
          )
        }
      </Loaded>
      <LoadMore list={query}>Show earlier {outcome === 'hit' ? 'turns' : 'counter-examples'}</LoadMore>
    </>
  )
}

/** The evidence for and against an entry that came from the flight recorder. */
export function EntryTurns({ entry }: { entry: EntryView }): ReactNode {
  return (
    <>
      <Section title="Turns" gloss="the predictions that did not hold, newest first; each opens its record">
        <TurnsOf entry={entry} outcome="hit" />
      </Section>
      <Section title="Counter-examples" gloss={`${entry.opportunityLabel} that did not show it, newest first`}>
        <TurnsOf entry={entry} outcome="miss" />
      </Section>
    </>
  )
}
