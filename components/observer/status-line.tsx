import type { ReactNode } from 'react'
import { useObserverStatus } from '@/components/data/observer'
import { Glyph, type Shape } from '@/components/ui/glyph'
import { useNow } from '@/components/ui/use-now'
import type { ObserverStatus } from '@/lib/client/api'
import { describeStatus } from './describe-status'

interface Look {
  shape: Shape
  text: string
}

const LOOKS: Record<ObserverStatus['state'], Look> = {
  watching: { shape: 'full', text: 'text-established' },
  'winding-down': { shape: 'half', text: 'text-established' },
  resting: { shape: 'ring', text: 'text-muted' },
  replaying: { shape: 'full', text: 'text-exploring' },
  behind: { shape: 'dotted', text: 'text-fading' },
  paused: { shape: 'dotted', text: 'text-muted' },
  offline: { shape: 'cross', text: 'text-danger' },
}

// A timer, and not a live region: a screen reader must not announce every second of the countdown.
function Line({ shape, text, children }: Look & { children: string }): ReactNode {
  return (
    <p
      role="timer"
      aria-label="Observer status"
      className={`flex items-baseline gap-1.5 text-caption tabular-nums ${text}`}
    >
      <Glyph shape={shape} />
      {children}
    </p>
  )
}

export function StatusLine({ agent }: { agent: string }): ReactNode {
  const { data: status, dataUpdatedAt, isError } = useObserverStatus(agent)
  const now = useNow(Boolean(status?.nextLookAt))

  if (isError) return <Line {...LOOKS.offline}>Unknown · Ethogram is not answering</Line>
  if (!status) return <Line {...LOOKS.resting}>Checking…</Line>
  return <Line {...LOOKS[status.state]}>{describeStatus(status, Math.max(0, now - dataUpdatedAt))}</Line>
}
