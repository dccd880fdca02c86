import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'

interface Props {
  what: 'turn' | 'event'
  back: (() => void) | undefined
  forward: (() => void) | undefined
}

// Not `disabled`, which would drop the focus on reaching either end.
const AT_THE_END = 'aria-disabled:pointer-events-none aria-disabled:opacity-40'

export function Stepper({ what, back, forward }: Props): ReactNode {
  const shift = what === 'turn' ? 'Shift+' : ''
  return (
    <div className="flex shrink-0 gap-1.5">
      <Button
        aria-label={`Previous ${what}`}
        aria-keyshortcuts={`${shift}ArrowLeft`}
        title={`Previous ${what} (${shift}←)`}
        aria-disabled={!back}
        onClick={back}
        className={AT_THE_END}
      >
        <ChevronLeft aria-hidden />
        {what === 'turn' && 'Previous turn'}
      </Button>
      <Button
        aria-label={`Next ${what}`}
        aria-keyshortcuts={`${shift}ArrowRight`}
        title={`Next ${what} (${shift}→)`}
        aria-disabled={!forward}
        onClick={forward}
        className={AT_THE_END}
      >
        {what === 'turn' && 'Next turn'}
        <ChevronRight aria-hidden />
      </Button>
    </div>
  )
}
