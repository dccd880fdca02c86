import type { ReactNode } from 'react'
import { agentRoute, apiUrl } from '@/components/data/http'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Disclosure } from '@/components/ui/disclosure'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { TextLink } from '@/components/ui/text-link'
import type { Snapshot } from '@/lib/client/views/recorder'
import { Fact, Facts } from '../facts'
import { ShortHash } from '../labels'
import { STATE_LOOKS } from '../looks'
import { tabPath } from '../paths'
import { useSnapshotHistory } from '../queries'

function History({ agent }: { agent: string }): ReactNode {
  const list = useSnapshotHistory(agent)
  const calendar = useCalendar()
  return (
    <Loaded query={list} what="the earlier snapshots">
      {(records) => (
        <>
          <Facts>
            {records.map(({ id, number, takenAt, supersededBy }) => (
              <Fact key={number} name={`Number ${number}`}>
                <ShortHash hash={id} /> · {calendar.dateAndTime(takenAt)}
                {supersededBy === null && ' · latest'}
              </Fact>
            ))}
          </Facts>
          <LoadMore list={list}>Earlier snapshots</LoadMore>
        </>
      )}
    </Loaded>
  )
}

function Sources({ snapshot: { agent, sessionLineage, observationStatus } }: { snapshot: Snapshot }): ReactNode {
  return (
    <Facts>
      <Fact name="Events">{STATE_LOOKS[observationStatus.localTrace].label}</Fact>
      <Fact name="Graph handoff">{STATE_LOOKS[observationStatus.graphHandoff].label}</Fact>
      <Fact name="OTLP mirror">{STATE_LOOKS[observationStatus.otelMirror].label}</Fact>
      {sessionLineage.map(({ run, length }) => (
        <Fact key={run} name={plural(length, 'event')}>
          <TextLink href={tabPath(agent, run, 'proof')} prefetch={false}>
            <bdi>{run}</bdi>
          </TextLink>
        </Fact>
      ))}
    </Facts>
  )
}

export function Provenance({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { agent, id, supersedes, sessionLineage } = snapshot
  return (
    <div className="space-y-1 border-t pt-3 text-caption text-muted">
      <p>
        Snapshot <ShortHash hash={id} /> supersedes {supersedes ? <ShortHash hash={supersedes} /> : 'no other'}.{' '}
        <a
          download="snapshot.json"
          href={apiUrl(agentRoute(agent, '/snapshot'))}
          className="text-ink underline underline-offset-2"
        >
          Download it
        </a>
      </p>
      <Disclosure summary={`Made from ${plural(sessionLineage.length, 'run')}`}>
        <Sources snapshot={snapshot} />
      </Disclosure>
      {supersedes && (
        <Disclosure summary="Earlier snapshots">
          <History agent={agent} />
        </Disclosure>
      )}
    </div>
  )
}
