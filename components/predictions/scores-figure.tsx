import type { ReactNode } from 'react'
import { column, patternColumn } from '@/components/research/frame/columns'
import { Figure } from '@/components/research/frame/figure'
import { FirstFew } from '@/components/research/frame/first-few'
import type { Column, Table } from '@/components/research/frame/table'
import { useStatements } from '@/components/research/queries'
import type { EntryScores, PredictionStudy } from '@/lib/client/views/self-tests'
import { describeSample, digitsOf, formatScore } from './describe'
import { ScoreList } from './score-list'

const SHOWN = 6

function scoreColumn(key: 'brier' | 'noHabit' | 'allTime', label: string): Column<EntryScores> {
  return { key, label, value: (row) => row[key], show: (row) => formatScore(row[key], digitsOf(row)) }
}

function tableOf(rows: EntryScores[], statementOf: (pattern: string) => string): Table<EntryScores> {
  return {
    name: 'predictions',
    rows,
    columns: [
      patternColumn(statementOf),
      column('standing', 'Standing', (row) => row.standing),
      scoreColumn('brier', 'Brier score'),
      scoreColumn('noHabit', 'No habit'),
      scoreColumn('allTime', 'All-time rate'),
      column('predictions', 'Predictions', (row) => row.predictions),
      column('replayed', 'In replay', (row) => row.replayed),
      column('hits', 'Hits', (row) => row.hits),
      column('opportunities', 'Opportunities', (row) => row.opportunities),
    ],
    periodOf: ({ firstDay, lastDay }) => ({ from: firstDay, to: lastDay }),
    behind: ({ entryId: id, pattern }) => ({ title: 'The entry that predicted', entries: id ? [{ id, pattern }] : [] }),
  }
}

function thinness({ overall, entries, minReplies }: PredictionStudy): string | false {
  if (overall.predictions === 0)
    return 'No prediction has been scored. An established entry makes one each night, and the next night scores it.'
  return (
    entries.every(({ standing }) => standing === 'thin') &&
    `An entry is judged once it has had ${minReplies} opportunities.`
  )
}

export function ScoresFigure({
  agent,
  study,
  lead,
}: {
  agent: string
  study: PredictionStudy
  lead: ReactNode
}): ReactNode {
  const statementOf = useStatements(agent)
  const { overall, entries } = study
  const flagged = entries.filter(({ standing }) => standing === 'flagged')
  return (
    <Figure
      agent={agent}
      title="Predictions"
      sentence="Each night, every established entry predicts its rate until the next. These are its errors (Brier scores: shorter is better) beside those of assuming no habit, and of the all-time rate. This measures calibration. Only a hold-out test can show that a belief fulfils itself."
      n={describeSample(overall)}
      thin={thinness(study)}
      lead={lead}
      undated
      table={tableOf(entries, statementOf)}
    >
      {() => (
        <>
          <p className="border-b pb-3 text-ink-soft">
            Together they score <b className="font-semibold text-ink">{formatScore(overall.brier)}</b>, against{' '}
            {formatScore(overall.noHabit)} for no habit and {formatScore(overall.allTime)} for the all-time rate.
          </p>
          <FirstFew items={entries} count={Math.max(SHOWN, flagged.length)} noun="entries">
            {(shown) => <ScoreList entries={shown} statementOf={statementOf} />}
          </FirstFew>
        </>
      )}
    </Figure>
  )
}
