import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/ui/dead-end'
import { useKnownMay } from './allowed'
import { pageNeeds } from './page-needs'

/** No link leads to a page that a role cannot use, but a bookmark or a colleague's message may. */
export function PageGate({ children }: { children: ReactNode }): ReactNode {
  const may = useKnownMay()
  const needs = pageNeeds(usePathname())
  if (!may) return null
  if (may(needs)) return children
  return (
    <DeadEnd title="Not part of your role">
      {needs === 'read'
        ? 'This page is for watchers and stewards. A researcher is given figures and curves, and no conversation text.'
        : 'Only a steward can use this page.'}
    </DeadEnd>
  )
}
