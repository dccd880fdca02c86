import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import type { PassView } from '@/lib/client/api'

export function Probed({ probed }: Pick<PassView, 'probed'>): ReactNode {
  if (probed.length === 0) return null
  return (
    <div className="grid gap-x-3 py-1.5 text-caption text-muted sm:grid-cols-[6.5rem_minmax(0,1fr)]">
      <p>Probed</p>
      <div>
        {probed.map(({ pattern, statement, probes }) => (
          <p key={pattern}>
            <span className="text-ink-soft">{statement}</span> · {plural(probes, 'search', 'searches')}
          </p>
        ))}
        <p>What the observer chose to look up in the past. It never counts as support.</p>
      </div>
    </div>
  )
}
