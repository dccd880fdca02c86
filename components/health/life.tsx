import { type ReactNode, useState } from 'react'
import { formatNumber } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Button } from '@/components/ui/button'
import { Glyph, type Shape } from '@/components/ui/glyph'
import { Section } from '@/components/ui/section'
import { Tag } from '@/components/ui/tag'
import type { FailureCount, InstanceHealth, LifetimeView } from '@/lib/client/views/health'
import { durationInWords, sizeInWords } from '@/lib/common/measures'
import { capitalise } from '@/lib/common/text'
import { Figures, Table } from './figures'

const FIRST_SHOWN = 5

const STATES: Record<LifetimeView['state'], { words: string; shape: Shape; colour: string }> = {
  running: { words: 'Running for', shape: 'full', colour: 'text-established' },
  stopped: { words: 'Stopped after', shape: 'ring', colour: 'text-muted' },
  lost: { words: 'Lost after', shape: 'cross', colour: 'text-danger' },
}

function downtimeOf({ downtimeSeconds }: LifetimeView): string {
  if (downtimeSeconds === null) return 'First start'
  return downtimeSeconds === 0 ? 'None' : durationInWords(downtimeSeconds)
}

function Lifetime({ lifetime }: { lifetime: LifetimeView }): ReactNode {
  const calendar = useCalendar()
  const { kind, startedAt, seenAt, version, previousVersion } = lifetime
  const { words, shape, colour } = STATES[lifetime.state]
  return (
    <tr>
      <th scope="row">
        {calendar.dateAndTime(startedAt)} {kind !== 'server' && <Tag>{kind}</Tag>}
      </th>
      <td>
        <Glyph shape={shape} className={`mr-1.5 ${colour}`} />
        {words} {durationInWords((Date.parse(seenAt) - Date.parse(startedAt)) / 1000)}
      </td>
      <td>{downtimeOf(lifetime)}</td>
      <td>
        {version} {previousVersion && previousVersion !== version && <Tag>was {previousVersion}</Tag>}
      </td>
    </tr>
  )
}

export function LifeSection({ instance }: { instance: InstanceHealth }): ReactNode {
  const calendar = useCalendar()
  const [showsAll, setShowsAll] = useState(false)
  const { store, workers, starts, lifetimes } = instance
  const shown = lifetimes.filter(({ state }, place) => showsAll || place < FIRST_SHOWN || state === 'running')
  return (
    <Section title="Lifetimes" gloss="one life, through every reboot">
      <Figures
        figures={[
          ['Workers running', workers],
          ['Starts', starts],
          ['Store size', sizeInWords(store.bytes)],
          store.freeBytes === null ? ['Database', 'Server'] : ['Free on its disk', sizeInWords(store.freeBytes)],
        ]}
      />
      <Table caption="Each start of a worker" columns={['Started', 'Life', 'Downtime before', 'Version']}>
        {shown.map((lifetime) => (
          <Lifetime key={lifetime.id} lifetime={lifetime} />
        ))}
      </Table>
      {shown.length < lifetimes.length && (
        <Button variant="quiet" className="mt-2" onClick={() => setShowsAll(true)}>
          Show the last {lifetimes.length}
        </Button>
      )}
      {store.createdAt && (
        <p className="mt-3 text-caption text-muted">
          Store <code className="wrap-anywhere">{store.id}</code>, since {calendar.dateAndTime(store.createdAt)}.
        </p>
      )}
    </Section>
  )
}

export function FailuresSection({ failures }: { failures: FailureCount[] }): ReactNode {
  const calendar = useCalendar()
  return (
    <Section title="Failures" gloss="by cause, in every process; never anyone’s words">
      {failures.length === 0 ? (
        <p className="mt-3 text-muted">Nothing has failed.</p>
      ) : (
        <Table caption="Failures by cause" columns={['What, and why', 'Last day', 'In all', 'Latest']}>
          {failures.map(({ site, what, cause, lastDay, total, lastAt }) => (
            <tr key={`${site} ${cause}`}>
              <th scope="row">
                {capitalise(what)}
                <code className="block text-caption text-muted">{cause}</code>
              </th>
              <td>{formatNumber(lastDay)}</td>
              <td>{formatNumber(total)}</td>
              <td>{calendar.dateAndTime(lastAt)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Section>
  )
}
