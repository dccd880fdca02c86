import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { get } from '@/components/data/http'
import { type Actor, may, type Permission } from '@/lib/common/scope'

export type May = (permission: Permission) => boolean

/** Undefined until the role is known. If it cannot be learned, nothing is hidden: the server has the last word. */
export function useKnownMay(): May | undefined {
  const { data: actor, isError } = useQuery({
    queryKey: ['/me'],
    queryFn: ({ signal }) => get<Pick<Actor, 'role' | 'ownsInstance'>>('/me', signal),
    retryOnMount: false,
  })
  if (actor) return (permission) => may(actor, permission)
  return isError ? () => true : undefined
}

/** Answers no until the role is known, so that nothing shows and then vanishes. */
export function useMay(): May {
  return useKnownMay() ?? (() => false)
}

/** Shows its children only to those whom the server would not refuse. */
export function Allowed({ to, children }: { to: Permission; children: ReactNode }): ReactNode {
  return useMay()(to) ? children : null
}
