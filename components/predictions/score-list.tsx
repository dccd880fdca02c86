import { Flag } from 'lucide-react'
import type { ReactNode } from 'react'
import { entryPath } from '@/components/shell/paths'
import { TextLink } from '@/components/ui/text-link'
import type { EntryScores } from '@/lib/client/views/self-tests'
import { describeSample, digitsOf, formatScore } from './describe'

const SCORES = [
  { key: 'brier', label: 'Its prediction', colour: 'bg-established' },
  { key: 'noHabit', label: 'No habit', colour: 'bg-faded' },
  { key: 'allTime', label: 'All-time rate', colour: 'bg-line-strong' },
] as const

function Bars({ scores, worst }: { scores: EntryScores; worst: number }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 text-caption whitespace-nowrap text-muted">
      {SCORES.map(({ key, label, colour }) => (
        <div key={key} className="contents">
          <dt>{label}</dt>
          <dd aria-hidden>
            <div
              className={`h-1.5 min-w-px rounded-full ${colour}`}
              style={{ width: `${(100 * (scores[key] ?? 0)) / worst}%` }}
            />
          </dd>
          <dd className="text-ink-soft tabular-nums">{formatScore(scores[key], digitsOf(scores))}</dd>
        </div>
      ))}
    </dl>
  )
}

interface Props {
  entries: readonly EntryScores[]
  statementOf: (pattern: string) => string
}

export function ScoreList({ entries, statementOf }: Props): ReactNode {
  const worst = Math.max(0.01, ...entries.flatMap((scores) => SCORES.map(({ key }) => scores[key] ?? 0)))
  return (
    <ul className="divide-y">
      {entries.map((scores) => {
        const { entryId, pattern, standing } = scores
        return (
          <li key={entryId ?? pattern} className="grid items-center gap-x-8 gap-y-2 py-3 md:grid-cols-2">
            <div>
              <p className="font-serif text-prose">
                {entryId ? <TextLink href={entryPath(entryId)}>{statementOf(pattern)}</TextLink> : statementOf(pattern)}
              </p>
              {standing === 'flagged' && (
                <p className="flex items-center gap-1 text-caption font-medium text-danger">
                  <Flag aria-hidden className="size-3" />
                  Predicted worse than having no habit
                </p>
              )}
              <p className="text-caption text-muted">
                {describeSample(scores)}
                {standing === 'thin' && ' · too few to judge'}
              </p>
            </div>
            <Bars scores={scores} worst={worst} />
          </li>
        )
      })}
    </ul>
  )
}
