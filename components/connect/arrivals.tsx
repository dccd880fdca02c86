import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { runsPath } from '@/components/runs/paths'
import { observerPath } from '@/components/shell/paths'
import { classes } from '@/components/ui/classes'
import { Glyph } from '@/components/ui/glyph'
import { Problem } from '@/components/ui/problem'
import { TextLink } from '@/components/ui/text-link'
import type { TrafficOutcome, TrafficView } from '@/lib/client/views/connect'

type Loss = Exclude<TrafficOutcome, 'recorded'>

const LOSSES: Record<Loss, { what: string; advice: string }> = {
  unreadable: {
    what: 'could not be read',
    advice: 'What is not in a shape that Ethogram knows is not recorded.',
  },
  'too-large': { what: 'too large to record', advice: 'An answer of over 64 MB is passed on, and no copy is kept.' },
  deleted: { what: 'kept out', advice: 'What goes on with a deleted conversation is not recorded.' },
  database: {
    what: 'not recorded while the database was away',
    advice: 'Every caller got its answer. A conversation that goes on is caught up from its history.',
  },
  'no-content': { what: 'held no words', advice: 'The model answered with an error or with nothing.' },
  truncated: {
    what: 'came cut short',
    advice:
      'The sender dropped some attributes. Raise its OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT to keep long histories whole.',
  },
}

const CAPTURE_OFF =
  'The sender’s content capture is off. Most instrumentations turn it on with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true (SPAN_ONLY with the latest conventions). With OpenLLMetry set TRACELOOP_TRACE_CONTENT=true, with OpenInference unset OPENINFERENCE_HIDE_*, and with the AI SDK leave recordInputs and recordOutputs on.'

/** Where a sender of spans needs other words than a caller of the proxy. */
const FOR_SPANS: Partial<Record<Loss, string>> = {
  'no-content': CAPTURE_OFF,
  unreadable: 'Send OTLP over HTTP, as JSON or protobuf, with valid ids. A request that cannot be read counts as one.',
  'too-large': 'A request of over 64 MB is refused whole. Export smaller batches.',
}

const FOR_EVENTS: Partial<Record<Loss, string>> = {
  unreadable: 'An event was malformed, named an unknown parent or reused an id. The sender was told which.',
  'too-large': 'Send smaller events, or fewer at a time.',
  deleted: 'What goes on with a deleted run is not recorded.',
}

function Lost({ traffic: { way, outcome, count, lastAt } }: { traffic: TrafficView }): ReactNode {
  const calendar = useCalendar()
  if (outcome === 'recorded') return null
  const { what, advice } = LOSSES[outcome]
  return (
    <Problem title={`${plural(count, way === 'otlp' ? 'span' : 'call')} ${what}`}>
      {(way === 'otlp' && FOR_SPANS[outcome]) || (way === 'recorder' && FOR_EVENTS[outcome]) || advice} Latest:{' '}
      {calendar.time(lastAt)}.
    </Problem>
  )
}

function AgentLink({ traffic: { way, lastAgent } }: { traffic: TrafficView }): ReactNode {
  if (!lastAgent) return null
  if (way === 'recorder') return <TextLink href={runsPath(lastAgent)}>See {lastAgent}’s runs</TextLink>
  return <TextLink href={observerPath(lastAgent)}>Watch {lastAgent} being observed</TextLink>
}

/** What has come in by one way. It lights up with the first turn. */
export function Arrivals({ traffic }: { traffic: TrafficView[] }): ReactNode {
  const calendar = useCalendar()
  const recorded = traffic.find(({ outcome }) => outcome === 'recorded')
  return (
    <>
      <p
        role="status"
        aria-label="Arrivals"
        className={classes(
          'mt-4 rounded-lg border px-3.5 py-3 transition-colors',
          recorded ? 'border-established/40 bg-established/10' : 'border-dashed border-line-strong text-muted',
        )}
      >
        <Glyph shape={recorded ? 'full' : 'dotted'} className={classes('mr-2', recorded && 'text-established')} />
        {recorded ? (
          <>
            <span className="font-semibold">Connected.</span>{' '}
            {plural(recorded.count, recorded.way === 'recorder' ? 'run' : 'exchange')} recorded. Latest:{' '}
            {calendar.time(recorded.lastAt)}. <AgentLink traffic={recorded} />
          </>
        ) : (
          'Waiting for the first turn. This lights up when it arrives.'
        )}
      </p>
      {traffic.map((each) => (
        <Lost key={each.outcome} traffic={each} />
      ))}
    </>
  )
}
