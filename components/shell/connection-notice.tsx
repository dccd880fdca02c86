import type { ReactNode } from 'react'
import { useConnection } from '@/components/data/connection-store'
import { Glyph } from '@/components/ui/glyph'

export function ConnectionNotice(): ReactNode {
  const lost = useConnection((state) => state.lost)
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 bottom-4 z-50 flex justify-center">
      {lost && (
        <p className="flex items-center gap-2 rounded-lg border border-line-strong bg-raised px-3.5 py-2 shadow-float">
          <Glyph shape="cross" className="text-danger" />
          Lost touch with Ethogram, so this page may be out of date. Reconnecting…
        </p>
      )}
    </div>
  )
}
