import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { Checkbox } from '@/components/ui/checkbox'
import type { Deletable } from '@/lib/client/api'
import { useSelection } from './use-selection'

/** `label` is the box's whole name: "Select this note". The page also needs one `SelectionBar`. */
export function SelectBox({ item, label }: { item: Deletable; label: string }): ReactNode {
  const selection = useSelection()
  if (!useMay()('steward')) return null
  return <Checkbox label={label} checked={selection.has(item)} onChange={(checked) => selection.set([item], checked)} />
}
