import { createContext, type ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { SelectionBar } from '@/components/deletion/selection-bar'

export const InSelectionScope = createContext(false)

/** Items offer deletion only inside this, so the same feed can be a steward's on one page and a glance on another. */
export function SelectionScope({ children }: { children: ReactNode }): ReactNode {
  return (
    <InSelectionScope value={useMay()('steward')}>
      {children}
      <SelectionBar />
    </InSelectionScope>
  )
}
