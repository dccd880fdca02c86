import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { TextLink } from '@/components/ui/text-link'
import type { Comparison, EventView } from '@/lib/client/views/recorder'
import { EVENT_NAMES } from '../describe-event'
import { Absent, Name } from '../labels'
import { eventPath } from '../paths'
import { valueAt } from './value-at'

interface SideProps {
  agent: string
  run: string
  event: EventView | null
  /** Null if the other side has no event to set against this one. */
  paths: string[] | null
}

function Value({ value }: { value: unknown }): ReactNode {
  if (value === undefined) return <Absent>Not there</Absent>
  return (
    <span className="line-clamp-6 font-mono text-xs/5">
      <mark className="rounded-xs bg-mark box-decoration-clone px-0.5 text-ink">{JSON.stringify(value)}</mark>
    </span>
  )
}

function Side({ agent, run, event, paths }: SideProps): ReactNode {
  return (
    <div className="px-4 py-3">
      <h3 className="truncate font-semibold">
        <bdi>{run}</bdi>
      </h3>
      {event === null ? (
        <Absent>It has no more events here.</Absent>
      ) : (
        <>
          <p className="text-caption text-muted">
            <TextLink href={eventPath(agent, run, event)} prefetch={false}>
              {EVENT_NAMES[event.type]} in turn {event.turn}
            </TextLink>
            , from <Name>{event.producer}</Name>
          </p>
          <dl>
            {paths?.map((path) => (
              <div key={path} className="mt-2">
                <dt className="font-mono text-xs text-muted">{path}</dt>
                <dd>
                  <Value value={valueAt(event, path)} />
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </div>
  )
}

function turnOf({ rows }: Comparison, row: number): number | undefined {
  return (rows[row]?.left ?? rows[row]?.right)?.turn
}

function describeActions(comparison: Comparison): string {
  const { firstOtherAction, divergence } = comparison
  if (!divergence) return 'Their events have the same types, producers and payloads. Ids and times are not compared.'
  if (firstOtherAction === null) return 'They took the same actions all the way through.'
  if (firstOtherAction === divergence.row) return 'That is also where they begin to act differently.'
  return `They first do different things in turn ${turnOf(comparison, firstOtherAction)}.`
}

export function FirstDivergence({ agent, comparison }: { agent: string; comparison: Comparison }): ReactNode {
  const { left, right, divergence, uncompared } = comparison
  const paths = divergence?.left && divergence.right ? divergence.paths : null
  return (
    <section aria-label="First divergence" className="mt-4 rounded-lg border bg-raised">
      <div className="px-4 py-3">
        <h2 className="font-serif text-statement">
          {divergence
            ? `The runs first differ in turn ${turnOf(comparison, divergence.row)}`
            : 'No difference was found'}
        </h2>
        <p className="mt-0.5 text-muted">
          {describeActions(comparison)}{' '}
          {uncompared > 0 &&
            `${plural(uncompared, 'pair')} of events could not be compared, because content was erased.`}
        </p>
      </div>
      {divergence && (
        <div className="grid grid-cols-1 border-t max-sm:divide-y sm:grid-cols-2 sm:divide-x">
          <Side agent={agent} run={left.name} event={divergence.left} paths={paths} />
          <Side agent={agent} run={right.name} event={divergence.right} paths={paths} />
        </div>
      )}
    </section>
  )
}
