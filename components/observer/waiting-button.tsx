import { ArrowUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { CycleView } from '@/lib/client/api'

interface Props {
  waiting: CycleView[]
  /** Even more are waiting than were counted. */
  more: boolean
  onClick: () => void
}

/** Floats over the header's lower edge, so that it moves nothing when it appears. Quiet cycles alone do not call out. */
export function WaitingButton({ waiting, more, onClick }: Props): ReactNode {
  const news = waiting.filter(({ outcome }) => outcome !== 'quiet').length
  return (
    <div aria-live="polite" className="pointer-events-none absolute inset-x-0 -bottom-3 flex justify-center">
      {waiting.length > 0 && (
        <button
          type="button"
          aria-live={news > 0 ? undefined : 'off'}
          onClick={onClick}
          className={classes(
            'pointer-events-auto flex h-6 items-center gap-1 rounded-full border pr-3 pl-2 text-caption font-medium tabular-nums',
            news > 0 || more ? 'border-ink bg-ink text-paper shadow-float' : 'border-line-strong bg-raised text-muted',
          )}
        >
          <ArrowUp aria-hidden className="size-3.5" />
          {more ? `${waiting.length}+ new` : news > 0 ? `${news} new` : `${waiting.length} quiet`}
        </button>
      )}
    </div>
  )
}
