import { Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import { Glyph } from '@/components/ui/glyph'
import type { Finding } from '@/lib/client/views/health'

const LOOKS: Record<Finding['level'], { box: string; mark: string; Icon: typeof Info }> = {
  problem: { box: 'border-danger/30 bg-danger/5', mark: 'text-danger', Icon: TriangleAlert },
  warning: { box: 'border-fading/40 bg-fading/5', mark: 'text-fading', Icon: TriangleAlert },
  note: { box: '', mark: 'text-muted', Icon: Info },
}

/** Advice is written for a terminal too, with its commands between backticks. */
function Advice({ text }: { text: string }): ReactNode {
  return text.split('`').map((piece, place) => (place % 2 === 1 ? <code key={piece}>{piece}</code> : piece))
}

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <div role="status" aria-label="Findings" className="mt-5 space-y-2">
      {findings.every(({ level }) => level === 'note') && (
        <p className="rounded-lg border border-established/40 bg-established/10 px-3.5 py-3">
          <Glyph shape="full" className="mr-2 text-established" />
          <span className="font-semibold">All is well.</span> A worker is running, nothing is parked, and no pass is
          overdue.
        </p>
      )}
      {findings.map(({ key, level, title, advice }) => {
        const { box, mark, Icon } = LOOKS[level]
        return (
          <div key={key} className={classes('flex gap-2.5 rounded-lg border p-3.5', box)}>
            <Icon aria-hidden className={classes('h-lh w-4 shrink-0', mark)} />
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">
                <span className="sr-only">{level}: </span>
                {title}
              </p>
              <p className="mt-0.5 text-ink-soft">
                <Advice text={advice} />
              </p>
            </div>
          </div>
        )
      })}
    </div>
  )
}
