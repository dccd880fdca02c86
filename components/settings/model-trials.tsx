import { Check, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { facts } from '@/components/format/words'
import type { Trial } from '@/lib/client/views/models'

const HEADLINES: Record<Trial['kind'], { passed: string; failed: string }> = {
  text: { passed: 'It answers, so chat will work', failed: 'It did not answer' },
  structured: {
    passed: 'It answers in JSON, as the observer needs',
    failed: 'It gave no usable JSON, so the model observer will fail',
  },
}

export function ModelTrials({ trials }: { trials: Trial[] }): ReactNode {
  return (
    <ul aria-label="Test results" className="mt-3 space-y-2.5 rounded-lg border bg-raised p-3.5">
      {trials.map(({ kind, model, milliseconds, problem, detail }) => {
        const Icon = problem ? X : Check
        return (
          <li key={kind} className="flex gap-2.5">
            <Icon aria-hidden className={`h-lh w-4 shrink-0 ${problem ? 'text-danger' : 'text-established'}`} />
            <div className="min-w-0">
              <p className="font-medium">{HEADLINES[kind][problem ? 'failed' : 'passed']}</p>
              {problem && <p className="text-ink-soft">{problem}</p>}
              <p className="text-caption text-muted">{facts(model, `${(milliseconds / 1000).toFixed(1)} s`, detail)}</p>
            </div>
          </li>
        )
      })}
    </ul>
  )
}
