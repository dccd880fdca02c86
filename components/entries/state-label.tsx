import type { ReactNode } from 'react'
import { Glyph } from '@/components/ui/glyph'
import type { EntryState } from '@/lib/client/api'
import { STATES } from './states'

export function StateLabel({ state, children }: { state: EntryState; children?: string }): ReactNode {
  const { label, shape, text } = STATES[state]
  return (
    <span className={`font-semibold whitespace-nowrap ${text}`}>
      <Glyph shape={shape} className="mr-1.5" />
      {children ?? label}
    </span>
  )
}
