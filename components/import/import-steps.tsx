import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { ImportView } from '@/lib/client/api'

type Running = Exclude<ImportView['status'], 'done' | 'failed' | 'cancelled'>

const STEPS = ['Uploading', 'Reading', 'Observing', 'Consolidating']

const STAGES: Record<Running, { step: number; doing: string }> = {
  uploading: { step: 0, doing: 'Sending the files to Ethogram.' },
  queued: { step: 1, doing: 'Waiting for its turn to be read.' },
  reading: { step: 1, doing: 'Storing the conversations, each only once.' },
  observing: { step: 2, doing: 'The observer is reading every reply and taking notes.' },
  consolidating: { step: 3, doing: 'Reviewing the notes one day at a time, to decide what to believe.' },
}

export function ImportSteps({ status, progress }: { status: Running; progress: number }): ReactNode {
  const { step, doing } = STAGES[status]
  const current = status === 'queued' ? 0 : Math.round(progress * 100)

  return (
    <>
      <p role="status" className="mt-0.5 text-muted">
        {doing}
      </p>
      <ol className="mt-5 grid grid-cols-2 gap-x-2 gap-y-4 sm:grid-cols-4">
        {STEPS.map((name, index) => {
          const percent = index === step ? current : 100 * Number(index < step)
          return (
            <li key={name} aria-current={index === step ? 'step' : undefined}>
              <div
                role="progressbar"
                aria-label={name}
                aria-valuenow={percent}
                className="h-1 rounded-full bg-selected"
              >
                <div
                  className="h-full rounded-full bg-established transition-[width]"
                  style={{ width: `${percent}%` }}
                />
              </div>
              <p className={classes('mt-2 flex items-center gap-1.5 text-caption', index !== step && 'text-muted')}>
                <span className={classes(index === step && 'font-semibold')}>{name}</span>
                {index < step && <Check aria-hidden className="size-3" />}
                {index === step && <span className="text-muted tabular-nums">{percent}%</span>}
              </p>
            </li>
          )
        })}
      </ol>
    </>
  )
}
