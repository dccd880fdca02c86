import type { ReactNode } from 'react'
import { Allowed, useMay } from '@/components/access/allowed'
import type { Frame } from '@/components/data/self-model'
import { useSettings } from '@/components/data/settings'
import { pairOpposites } from '@/components/entries/opposites'
import { StateLabel } from '@/components/entries/state-label'
import { isLive, meaningOf } from '@/components/entries/states'
import { plural } from '@/components/format/numbers'
import { HelpLink } from '@/components/help/help-link'
import { LatestRuns } from '@/components/runs/list/latest-runs'
import { IMPORT_PATH } from '@/components/shell/paths'
import { Disclosure } from '@/components/ui/disclosure'
import { Empty } from '@/components/ui/empty'
import { Section } from '@/components/ui/section'
import { TextLink } from '@/components/ui/text-link'
import type { AgentSummary, EntryState, EntryView } from '@/lib/client/api'
import { EntryList } from './entry-list'
import { foldPhrases } from './fold-phrases'
import { PastEntries } from './past-entries'
import { Sightings } from './sightings'

const LIVE_STATES: EntryState[] = ['established', 'exploring', 'fading']

/** Of two opposites, the row belongs to the one that is higher on the page, or else more frequent. */
function byProminence(a: EntryView, b: EntryView): number {
  const placeOf = ({ state }: EntryView): number => LIVE_STATES.indexOf(state)
  return placeOf(a) - placeOf(b) || b.window.hits - a.window.hits
}

function NoHabits({ agent, past }: { agent: AgentSummary; past: boolean }): ReactNode {
  const mayRead = useMay()('read')
  if (past) return <Empty title="No habit stood out">Nothing was believed or being explored on this day.</Empty>
  const empty = (
    <Empty title={agent.replies === 0 ? 'Nothing has been read yet' : 'No habit stands out'}>
      {agent.replies === 0
        ? 'Habits appear here as soon as the observer has read a reply that shows one.'
        : 'None of the behaviours that the observer knows has shown lately, or not often enough to count.'}{' '}
      <Allowed to="steward">
        <TextLink href={IMPORT_PATH}>Add more conversations</TextLink>.
      </Allowed>
    </Empty>
  )
  return mayRead ? <LatestRuns agent={agent.name}>{empty}</LatestRuns> : empty
}

function Legend(): ReactNode {
  const settings = useSettings().data
  if (!settings) return null
  return (
    <p className="mt-10 max-w-2xl text-caption text-muted">
      A rate covers the last {plural(settings.staleDays, 'day')}
      {settings.decayClock === 'active' && ' on which the agent replied'}. Each bar is one day, and the tallest is that
      habit’s highest daily rate. Beliefs change only at the nightly review.{' '}
      <HelpLink to="glossary">What do these words mean?</HelpLink>
    </p>
  )
}

export function Habits({ agent, frame: { day, entries } }: { agent: AgentSummary; frame: Frame }): ReactNode {
  const live = entries.filter(({ state }) => isLive(state))
  // A fading entry must be seen to fade, so it never shares the row of an opposite that is not fading.
  const fading = live.filter(({ state }) => state === 'fading')
  const rows = [live.filter((entry) => !fading.includes(entry)), fading].flatMap((some) =>
    pairOpposites(some, byProminence),
  )
  const sightings = day === null ? agent.unreviewed.filter(({ hits }) => hits > 0) : []
  // A pattern with a live entry is already on the page, and says there that it has been seen again.
  const fresh = sightings.filter(({ pattern }) => !live.some((entry) => entry.pattern === pattern))

  return (
    <>
      {LIVE_STATES.map((state) => {
        const members = rows.filter(({ lead }) => lead.state === state)
        if (members.length === 0) return null
        const { shown, folded } = foldPhrases(members)
        return (
          <Section key={state} title={<StateLabel state={state} />} gloss={meaningOf(state, agent.name)}>
            <EntryList rows={shown} sightings={sightings} />
            {folded.length > 0 && (
              <Disclosure size="heading" className="border-t pt-2" summary={`${folded.length} more stock phrases`}>
                <EntryList rows={folded} sightings={sightings} />
              </Disclosure>
            )}
          </Section>
        )
      })}
      {fresh.length > 0 && <Sightings agent={agent} sightings={fresh} alone={entries.length === 0} />}
      {live.length === 0 && fresh.length === 0 && <NoHabits agent={agent} past={day !== null} />}
      <PastEntries agent={agent.name} entries={entries} />
      {live.length > 0 && <Legend />}
    </>
  )
}
