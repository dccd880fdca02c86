import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { formatShare } from '@/components/research/format'
import { Notice } from '@/components/research/frame/notice'
import { useStatements, useStudy } from '@/components/research/queries'
import { Disclosure } from '@/components/ui/disclosure'
import { Loaded } from '@/components/ui/loaded'
import { Segmented } from '@/components/ui/segmented'
import { Tag } from '@/components/ui/tag'
import type { OpenPrediction, PredictionStudy } from '@/lib/client/views/self-tests'
import { ReliabilityFigure } from './reliability-figure'
import { ScoresFigure } from './scores-figure'

const parseAsMade = parseAsStringLiteral(['all', 'live', 'replayed']).withDefault('all')

function Pending({ agent, open }: { agent: string; open: OpenPrediction[] }): ReactNode {
  const statementOf = useStatements(agent)
  if (open.length === 0) return null
  return (
    <Disclosure className="mt-2" summary={`${plural(open.length, 'prediction')} waiting for the next night`}>
      <ul className="max-w-xl text-caption text-ink-soft">
        {open.map(({ pattern, rate, replayed }) => (
          <li key={pattern} className="flex items-baseline gap-2 py-0.5">
            <b className="w-10 shrink-0 text-right font-semibold tabular-nums">{formatShare(rate)}</b>
            {statementOf(pattern)}
            {replayed && <Tag>replay</Tag>}
          </li>
        ))}
      </ul>
    </Disclosure>
  )
}

export function PredictionsSection({ agent }: { agent: string }): ReactNode {
  const [made, setMade] = useQueryState('made', parseAsMade)
  const query = useStudy<PredictionStudy>(agent, 'predictions', { made: made === 'all' ? null : made })

  const lead = ({ overall, open }: PredictionStudy): ReactNode => (
    <div className="mt-3">
      <Segmented
        label="Predictions to show"
        value={made}
        onChange={setMade}
        options={[
          { value: 'all', label: 'All' },
          { value: 'live', label: 'Made live' },
          { value: 'replayed', label: 'Made in replay' },
        ]}
      />
      {overall.replayed > 0 && (
        <Notice>
          A prediction made in replay was worked out from past days after the fact, using only the days before it.
        </Notice>
      )}
      <Pending agent={agent} open={open} />
    </div>
  )

  return (
    <Loaded query={query} what="the predictions">
      {(study) => (
        <>
          <ScoresFigure agent={agent} study={study} lead={lead(study)} />
          {study.reliability.length > 0 && <ReliabilityFigure agent={agent} study={study} />}
        </>
      )}
    </Loaded>
  )
}
