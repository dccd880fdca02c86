import type { ReactNode } from 'react'
import { useMe } from '@/components/account/queries'
import { may, type Permission } from '@/lib/common/scope'

export type May = (permission: Permission | null) => boolean

/** Undefined until the role is known. If it cannot be learned, nothing is hidden: the server has the last word. */
export function useKnownMay(): May | undefined {
  const { data: me, errorUpdateCount } = useMe()
  if (me) return (permission) => !permission || (me.role !== null && may({ ...me, role: me.role }, permission))
  // Not `isError`, which is false again while the query is retried: the page would be taken down each time.
  return errorUpdateCount > 0 ? () => true : undefined
}

/** Answers no until the role is known, so that nothing shows and then vanishes. */
export function useMay(): May {
  return useKnownMay() ?? (() => false)
}

/** Shows its children only to those whom the server would not refuse. */
export function Allowed({ to, children }: { to: Permission; children: ReactNode }): ReactNode {
  return useMay()(to) ? children : null
}
