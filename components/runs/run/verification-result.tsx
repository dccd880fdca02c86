import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { Problem } from '@/components/ui/problem'
import type { Verification } from '@/lib/client/views/recorder'
import { describeVerified } from '../describe'
import { Fact, Facts } from '../facts'
import { Name } from '../labels'

export function VerificationResult({ verification }: { verification: Verification }): ReactNode {
  if (!verification.whole) {
    const { line, event, reason } = verification
    return (
      <Problem title="The chain does not verify">
        It first goes wrong at line {formatNumber(line)} of the pack
        {event !== null && (
          <>
            , event <Name>{event}</Name>
          </>
        )}
        : {reason}
      </Problem>
    )
  }

  const { length, head, live, erased } = verification
  return (
    <section aria-label="Result of the check" className="mt-5 rounded-lg border bg-raised p-4">
      <h2 className="flex items-center gap-2 font-serif text-statement">
        <ShieldCheck aria-hidden className="size-5 shrink-0 text-established" />
        The chain is intact
      </h2>
      <p className="mt-1 mb-3 text-muted">
        Each event’s hash was worked out again, and follows from the one before. That shows that the record holds
        together. It does not show that the run went well, or that the agent reported truly.
      </p>
      <Facts>
        <Fact name="Length">{plural(length, 'event')}</Fact>
        <Fact name="Last hash">
          <Name>{head}</Name>
        </Fact>
        <Fact name="Lineage">
          {describeVerified(verification)}, {formatNumber(live)} live
        </Fact>
        <Fact name="Erased">
          {erased.length === 0 ? (
            'Nothing'
          ) : (
            <>
              The content of {plural(erased.length, 'event')}: <Name>{erased.join(', ')}</Name>
            </>
          )}
        </Fact>
      </Facts>
    </section>
  )
}
