import Link from 'next/link'
import type { ReactNode } from 'react'
import { runPath } from '@/components/runs/paths'
import type { TurnEvidence } from '@/lib/client/views/packets'

/** A recorded turn in a line or two, where a conversation would give a quote. */
export function TurnLink({ agent, evidence }: { agent: string; evidence: TurnEvidence }): ReactNode {
  const { run, turn, expected, happened } = evidence
  const words = (label: string, text: string | null): ReactNode =>
    text && (
      <span className="block truncate">
        <span className="text-caption text-muted">{label}</span>{' '}
        <bdi className="font-serif text-base/5.5 text-ink-soft italic">{text}</bdi>
      </span>
    )
  return (
    <Link
      href={runPath(agent, run, turn)}
      prefetch={false}
      title={`Open turn ${turn} of ${run}`}
      className="relative block w-fit max-w-full rounded-xs decoration-faded underline-offset-4 hover:underline"
    >
      {words('Expected', expected)}
      {words('Happened', happened)}
      {!expected && !happened && words(`Turn ${turn} of`, run)}
    </Link>
  )
}
