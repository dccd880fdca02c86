import type { ReactNode } from 'react'
import { useSettings } from '@/components/data/settings'
import { StateLabel } from '@/components/entries/state-label'
import { isLive, meaningOf } from '@/components/entries/states'
import { plural } from '@/components/format/numbers'
import { IMPORT_PATH } from '@/components/shell/paths'
import { Empty } from '@/components/ui/empty'
import { Section } from '@/components/ui/section'
import { TextLink } from '@/components/ui/text-link'
import type { AgentSummary, EntryView } from '@/lib/client/api'
import { EntryList } from './entry-list'
import { PastEntries } from './past-entries'
import { Sightings } from './sightings'

const LIVE_STATES = ['established', 'exploring', 'fading'] as const

function NoHabits({ agent }: { agent: AgentSummary }): ReactNode {
  return (
    <Empty title={agent.replies === 0 ? 'Nothing has been read yet' : 'No habit stands out'}>
      {agent.replies === 0
        ? 'Habits appear here as soon as the observer has read a reply that shows one.'
        : 'None of the behaviours that the observer knows has shown lately, or not often enough to count.'}{' '}
      <TextLink href={IMPORT_PATH}>Add more conversations</TextLink>.
    </Empty>
  )
}

function Legend(): ReactNode {
  const settings = useSettings().data
  if (!settings) return null
  return (
    <p className="mt-10 max-w-2xl text-caption text-muted">
      A rate covers the last {plural(settings.staleDays, 'day')}
      {settings.decayClock === 'active' && ' on which the agent replied'}. Each bar is one day, and the tallest is that
      habit’s highest daily rate. Beliefs change only at the nightly review.
    </p>
  )
}

export function Habits({ agent, entries }: { agent: AgentSummary; entries: EntryView[] }): ReactNode {
  const live = entries.filter(({ state }) => isLive(state))
  const sightings = agent.unreviewed.filter(({ hits }) => hits > 0)
  // A pattern with a live entry is already on the page, and says there that it has been seen again.
  const fresh = sightings.filter(({ pattern }) => !live.some((entry) => entry.pattern === pattern))

  return (
    <>
      {LIVE_STATES.map((state) => {
        const members = live.filter((entry) => entry.state === state)
        if (members.length === 0) return null
        return (
          <Section key={state} title={<StateLabel state={state} />} gloss={meaningOf(state, agent.name)}>
            <EntryList entries={members} sightings={sightings} />
          </Section>
        )
      })}
      {fresh.length > 0 && <Sightings agent={agent} sightings={fresh} alone={entries.length === 0} />}
      {live.length === 0 && fresh.length === 0 && <NoHabits agent={agent} />}
      <PastEntries agent={agent.name} entries={entries} />
      {live.length > 0 && <Legend />}
    </>
  )
}
