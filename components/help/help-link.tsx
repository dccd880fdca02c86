import type { ReactNode } from 'react'
import { type OverlayName, openOverlay } from '@/components/shell/overlay-store'

export function HelpLink({ to, children }: { to: OverlayName; children: string }): ReactNode {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => openOverlay(to)}
      className="rounded underline decoration-faded decoration-dotted underline-offset-3 hover:text-ink"
    >
      {children}
    </button>
  )
}
