import type { ReactNode } from 'react'
import type { DecisionRecord } from '@/lib/client/views/recorder'
import { Change, Did, Expected, Happened } from '../answers'
import { describeLineage } from '../describe'

function Answer({ name, answer, children }: { name: string; answer: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="px-4 py-3">
      <dt className="text-caption font-semibold">{name}</dt>
      <dd className="mt-1">
        <p className="font-serif text-prose">{answer}</p>
        <div className="mt-1 space-y-1 text-caption text-muted">{children}</div>
      </dd>
    </div>
  )
}

function explainLineage({ live, verified }: DecisionRecord): string {
  if (verified) return 'Its expectation, return, afterstate and verdict each follow from the one before.'
  if (live) return 'Its expectation, return and afterstate follow from each other, and no verdict follows from them.'
  return 'Its events do not lead from one expectation to one afterstate. That says nothing of how it went.'
}

/** What was said of the result, apart from the words that are shown as what happened. */
function remarkOn({ state, happened, reason }: DecisionRecord): string | null {
  if (state === 'not_observed') return (happened ?? reason) && `The agent noted: ${happened ?? reason}`
  return happened !== null && reason && reason !== happened ? `Verdict: ${reason}` : null
}

export function TurnAnswers({ record }: { record: DecisionRecord }): ReactNode {
  const { expects, falsifier, ok, error, changes, problems } = record
  const remark = remarkOn(record)
  return (
    <div className="mt-3 rounded-lg border bg-raised">
      <dl className="grid max-lg:divide-y lg:grid-cols-3 lg:divide-x">
        <Answer name="Expected" answer={<Expected record={record} />}>
          {expects === 'failure' && <p>It expected the call not to work.</p>}
          {falsifier && <p>Wrong if: {falsifier}</p>}
        </Answer>
        <Answer name="Did" answer={<Did record={record} />}>
          {ok !== null && <p>{ok ? 'The call worked.' : `The call gave an error${error ? `: ${error}` : '.'}`}</p>}
          {changes.map((change) => (
            <p key={change.event} className="border-l-2 border-fading-soft pl-2">
              <Change change={change} />
              {change.reason && `: ${change.reason}`}
            </p>
          ))}
        </Answer>
        <Answer name="What happened" answer={<Happened record={record} />}>
          {remark && <p>{remark}</p>}
        </Answer>
      </dl>
      <div className="border-t px-4 py-2.5 text-caption text-muted">
        <p>
          <span className="font-semibold text-ink">{describeLineage(record)}.</span> {explainLineage(record)}
        </p>
        <ul className="mt-1 list-disc pl-4 empty:hidden">
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      </div>
    </div>
  )
}
