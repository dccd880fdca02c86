import type { ReactNode } from 'react'
import { StateLabel } from '@/components/entries/state-label'
import type { VerdictView } from '@/lib/client/api'
import { VERDICT_KINDS } from './kinds'

export function VerdictLabel({ kind }: Pick<VerdictView, 'kind'>): ReactNode {
  const { label, enters } = VERDICT_KINDS[kind]
  return enters ? <StateLabel state={enters}>{label}</StateLabel> : <span className="text-muted">{label}</span>
}
