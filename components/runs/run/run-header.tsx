import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { DeleteButton } from '@/components/deletion/delete-button'
import { formatNumber, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { packetsPath } from '@/components/packets/paths'
import { MadeUp } from '@/components/sample/made-up'
import { PageHeader } from '@/components/ui/page'
import { TextLink } from '@/components/ui/text-link'
import type { RunView } from '@/lib/client/views/recorder'
import { BackLink } from '../back-link'
import { describeExpectations, describeVerified } from '../describe'
import { summaryOf } from '../describe-event'
import { OutcomeLabel } from '../labels'
import { OUTCOME_LOOKS } from '../looks'
import { reportPath, runsPath, tabPath } from '../paths'
import { type RunRef, useVerification } from '../queries'

interface Props {
  of: RunRef
  run: RunView
}

function Answer({ question, children }: { question: string; children: ReactNode }): ReactNode {
  return (
    <div className="px-4 py-3">
      <dt className="text-caption text-muted">{question}</dt>
      <dd className="mt-0.5 text-ink-soft">{children}</dd>
    </div>
  )
}

function Grounds({ of, run: { outcome, asides } }: Props): ReactNode {
  const isScored = outcome === 'success' || outcome === 'failure'
  const scorecard = asides.findLast(({ type, erased }) => isScored && type === 'SCORECARD_ISSUED' && !erased)
  if (!scorecard) return OUTCOME_LOOKS[outcome].meaning
  const summary = summaryOf(scorecard)
  return (
    <>
      <TextLink href={reportPath(of.agent, of.run, scorecard.id)} scroll={false}>
        Its scorecard
      </TextLink>{' '}
      {summary ? (
        <>
          says: <bdi>{summary}</bdi>
        </>
      ) : (
        'says so.'
      )}
    </>
  )
}

function ChainState({ of, run }: Props): ReactNode {
  const { data, isError } = useVerification(of)
  if (!data) return isError ? 'The chain could not be checked' : 'Checking the chain…'
  if (!data.whole) return <span className="font-semibold text-danger">The chain does not verify</span>
  return data.length < run.length ? `The chain is intact to event ${formatNumber(data.length)}` : 'The chain is intact'
}

export function RunHeader({ of, run }: Props): ReactNode {
  const router = useRouter()
  const calendar = useCalendar()
  const deletion = (
    <Allowed to="steward">
      <DeleteButton
        variant="text"
        label="Delete run"
        items={[{ kind: 'run', id: run.id }]}
        onDeleted={() => router.replace(runsPath(of.agent))}
      />
    </Allowed>
  )

  return (
    <>
      <BackLink href={runsPath(of.agent)}>{of.agent}’s runs</BackLink>
      <PageHeader title={<bdi>{run.name}</bdi>} action={deletion}>
        <p>
          {facts(calendar.dateAndTime(run.startedAt), plural(run.counts.turns, 'turn'), plural(run.length, 'event'))}{' '}
          <MadeUp agent={of.agent} />
        </p>
      </PageHeader>
      <dl className="mt-5 grid rounded-lg border bg-raised max-lg:divide-y lg:grid-cols-3 lg:divide-x">
        <Answer question="How did it end?">
          <OutcomeLabel outcome={run.outcome} />
          <p className="line-clamp-3">
            <Grounds of={of} run={run} />
          </p>
        </Answer>
        <Answer question="Did it know what would happen?">
          {describeExpectations(run.counts)}{' '}
          {run.counts.verified > 0 && (
            <TextLink href={packetsPath(of.agent, { run: of.run })}>What was learned</TextLink>
          )}
        </Answer>
        <Answer question="Can it be proved?">
          <TextLink href={tabPath(of.agent, of.run, 'proof')} scroll={false}>
            <ChainState of={of} run={run} />
          </TextLink>
          <p>{describeVerified(run.counts)}.</p>
        </Answer>
      </dl>
    </>
  )
}
