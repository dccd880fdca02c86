import { Ban, Check, Clock, type LucideIcon, ShieldQuestion } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Admission, PacketView } from '@/lib/client/views/packets'

export const DECISIONS: Record<Admission | 'waiting', { label: string; Icon: LucideIcon }> = {
  admitted: { label: 'Admitted', Icon: Check },
  quarantined: { label: 'Quarantined', Icon: ShieldQuestion },
  rejected: { label: 'Rejected', Icon: Ban },
  waiting: { label: 'Waiting', Icon: Clock },
}

/** The critic's decision and its reason. It is about the evidence and not the agent, so it has no colour of success or failure. */
export function Decision({ view: { decision, reason } }: { view: PacketView }): ReactNode {
  const { label, Icon } = DECISIONS[decision ?? 'waiting']
  return (
    <p className="flex gap-1.5 text-muted">
      <Icon aria-hidden className="h-lh w-3.5 shrink-0 text-ink-soft" />
      <span>
        <span className="font-medium text-ink">{label}.</span> {reason}
      </span>
    </p>
  )
}
