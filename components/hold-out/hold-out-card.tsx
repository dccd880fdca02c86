import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { formatNumber, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { formatInterval, formatPoints, formatShare } from '@/components/research/format'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import type { ArmResult, HoldOutView } from '@/lib/client/views/self-tests'
import { countedIn, describeOutcome, describeRun, OUTCOMES } from './describe'
import { Estimate } from './estimate'
import { useStopHoldOut } from './queries'

function Arm({ label, arm, threshold }: { label: string; arm: ArmResult; threshold?: number }): ReactNode {
  return (
    <Estimate
      label={label}
      basis={plural(arm.conversations, 'conversation')}
      value={arm.rate}
      interval={arm}
      words={[formatShare(arm.rate), formatInterval(arm)]}
      from={0}
      threshold={threshold}
    />
  )
}

function Estimates({ test: { told, withheld, difference, minRate } }: { test: HoldOutView }): ReactNode {
  const { estimate, low, high } = difference
  return (
    <>
      <dl className="mt-3">
        <Arm label="Told" arm={told} />
        <Arm label="Withheld" arm={withheld} threshold={minRate} />
        <Estimate
          label="Difference"
          basis="told less withheld, in points"
          value={estimate}
          interval={difference}
          words={[estimate === null ? '–' : formatPoints(estimate), `${formatPoints(low)} to ${formatPoints(high)}`]}
          from={-1}
          threshold={0}
        />
      </dl>
      <p className="mt-1 text-caption text-muted">
        Bands are 95% intervals that hold however often you look. The dashed lines mark the {formatShare(minRate)} that
        makes a habit, and no difference.
      </p>
    </>
  )
}

export function HoldOutCard({
  agent,
  test,
  title,
}: {
  agent: string
  test: HoldOutView
  title?: ReactNode
}): ReactNode {
  const calendar = useCalendar()
  const stop = useStopHoldOut(agent, test.id)
  const counted = countedIn(test)
  const served = `${plural(test.served, 'conversation')} served, ${formatNumber(counted)} counted`

  return (
    <li className="rounded-xl border bg-raised px-4 py-4 sm:px-5">
      {title && <h3 className="mb-1 font-serif text-statement">{title}</h3>}
      <p className="font-semibold">{OUTCOMES[test.outcome]}</p>
      <p className="mt-0.5 text-ink-soft">{describeOutcome(test)}</p>
      {counted > 0 && <Estimates test={test} />}
      <div className="mt-3 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t pt-3">
        <p className="text-caption text-muted">
          {facts(describeRun(test, calendar), served, !test.ending && 'each counts after its night’s review')}
        </p>
        {!test.ending && (
          <Allowed to="steward">
            <Button disabled={stop.isPending} onClick={() => stop.mutate()}>
              Stop the test
            </Button>
          </Allowed>
        )}
      </div>
      {stop.error && <Problem title="Could not stop the test">{stop.error.message}</Problem>}
    </li>
  )
}
