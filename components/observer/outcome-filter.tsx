import type { ReactNode } from 'react'
import { Segmented } from '@/components/ui/segmented'
import type { Outcome } from '@/lib/client/api'

export const OUTCOMES = ['noted', 'null', 'quiet', 'failed'] as const satisfies Outcome[]

const OPTIONS: { value: Outcome | 'all'; label: string }[] = [
  { value: 'all', label: 'All' },
  { value: 'noted', label: 'Notes' },
  { value: 'null', label: 'Null reports' },
  { value: 'quiet', label: 'Quiet' },
  { value: 'failed', label: 'Failed' },
]

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  noted: 'A note records one behaviour, with the exact words that show it.',
  null: 'A null report means that the observer looked and found nothing worth noting.',
  quiet: 'A quiet cycle means that too little was said to look. Those words wait for a later one.',
  failed: 'A failed cycle means that the observer could not look. It tries again.',
}

interface Props {
  outcome: Outcome | null
  onChange: (outcome: Outcome | null) => void
}

export function OutcomeFilter({ outcome, onChange }: Props): ReactNode {
  return (
    <Segmented
      label="Outcome"
      options={OPTIONS}
      value={outcome ?? 'all'}
      onChange={(value) => onChange(value === 'all' ? null : value)}
    />
  )
}
