import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { get } from '@/components/data/http'
import { may, type Permission, type Role } from '@/lib/common/scope'

interface Me {
  /** Null for someone who belongs to no workspace. */
  role: Role | null
  ownsInstance: boolean
}

export type May = (permission: Permission | null) => boolean

/** Undefined until the role is known. If it cannot be learned, nothing is hidden: the server has the last word. */
export function useKnownMay(): May | undefined {
  const { data: me, errorUpdateCount } = useQuery({
    queryKey: ['/me'],
    queryFn: ({ signal }) => get<Me>('/me', signal),
    retryOnMount: false,
  })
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
