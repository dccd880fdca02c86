import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { Disclosure } from '@/components/ui/disclosure'
import { TextLink } from '@/components/ui/text-link'
import type { EvidenceLink, Finding, Snapshot, SnapshotTurn } from '@/lib/client/views/recorder'
import { capitalise } from '@/lib/common/text'
import { Absent, Name, StateLabel } from '../labels'
import { reportPath, runPath } from '../paths'

const TURNS_SHOWN = 3
const UNKNOWN = <Absent>Unknown</Absent>

function Field({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-t py-3">
      <dt className="mb-0.5 text-caption font-semibold">{name}</dt>
      <dd>{children}</dd>
    </div>
  )
}

function ReportLink({ agent, evidence: { run, event } }: { agent: string; evidence: EvidenceLink }): ReactNode {
  return (
    <TextLink href={reportPath(agent, run, event)} prefetch={false}>
      Reported in <bdi>{run}</bdi>
    </TextLink>
  )
}

interface ReportedProps<Value> {
  agent: string
  finding: Finding<Value>
  words: (value: Value) => string
}

function Reported<Value>({ agent, finding, words }: ReportedProps<Value>): ReactNode {
  if (finding.state === 'unknown') return UNKNOWN
  return (
    <>
      <p className="font-serif text-prose">
        <bdi>{words(finding.value)}</bdi>
      </p>
      <p className="mt-0.5 text-caption text-muted">
        <ReportLink agent={agent} evidence={finding.evidence} />
      </p>
    </>
  )
}

function TurnLinks({ agent, turns, explained }: { agent: string; turns: SnapshotTurn[]; explained?: true }): ReactNode {
  return (
    <ul className="mt-1 space-y-2 text-caption text-muted">
      {turns.map(({ run, turn, action, state, reason, expected }) => (
        <li key={`${turn} ${run}`}>
          <p className="flex items-baseline justify-between gap-3">
            {action === null ? 'No action named' : <Name>{action}</Name>}
            <StateLabel state={state} />
          </p>
          {explained && expected && <p className="line-clamp-2">Expected: {expected}</p>}
          {explained && reason && <p className="line-clamp-3 font-serif text-prose text-ink">{reason}</p>}
          <TextLink href={runPath(agent, run, turn)} prefetch={false}>
            Turn {turn} of <bdi>{run}</bdi>
          </TextLink>
        </li>
      ))}
    </ul>
  )
}

function FirstTurns({ turns, ...rest }: Parameters<typeof TurnLinks>[0]): ReactNode {
  if (turns.length === 0) return <Absent>None on record</Absent>
  return (
    <>
      <TurnLinks turns={turns.slice(0, TURNS_SHOWN)} {...rest} />
      {turns.length > TURNS_SHOWN && (
        <Disclosure className="mt-1.5" summary={`${turns.length - TURNS_SHOWN} more`}>
          <TurnLinks turns={turns.slice(TURNS_SHOWN)} {...rest} />
        </Disclosure>
      )}
    </>
  )
}

export function Projection({ snapshot: { agent, projection, sourceBinding } }: { snapshot: Snapshot }): ReactNode {
  const { focus, posture, body, continuity, openContradictions, recentVerifiedTurns, refusedClaims } = projection
  return (
    <dl>
      <Field name="Focus">
        <Reported agent={agent} finding={focus} words={String} />
      </Field>
      <Field name="Posture">
        <Reported agent={agent} finding={posture} words={String} />
      </Field>
      <Field name="Health">
        <Reported agent={agent} finding={body} words={({ status, detail }) => facts(capitalise(status), detail)} />
      </Field>
      <Field name="Running">
        <Reported
          agent={agent}
          finding={sourceBinding}
          words={(code) => facts(code.name, code.version, code.runtime)}
        />
      </Field>
      <Field name="Continuity">
        {continuity.state === 'unknown' ? (
          UNKNOWN
        ) : (
          <Disclosure size="heading" summary={`${plural(continuity.runs, 'run')} in a row with a live turn`}>
            <TurnLinks agent={agent} turns={continuity.evidence} />
          </Disclosure>
        )}
      </Field>
      <Field name="Open contradictions">
        <FirstTurns agent={agent} turns={openContradictions} explained />
      </Field>
      <Field name="Recent verified turns">
        <FirstTurns agent={agent} turns={recentVerifiedTurns} />
      </Field>
      <Field name="Claim ceiling">
        <p className="text-caption text-muted">
          This describes how {agent} works. It makes no claim, either way, about consciousness or feeling.
        </p>
      </Field>
      {refusedClaims.length > 0 && (
        <Field name="Refused as fact">
          <p className="text-caption text-muted">
            {plural(refusedClaims.length, 'report')} claimed more than a record can show, such as being conscious. The
            words stay on record, and out of the snapshot.
          </p>
          <ul className="mt-1.5 space-y-2 text-caption text-muted">
            {refusedClaims.map((evidence) => (
              <li key={evidence.hash}>
                <ReportLink agent={agent} evidence={evidence} />
              </li>
            ))}
          </ul>
        </Field>
      )}
    </dl>
  )
}
