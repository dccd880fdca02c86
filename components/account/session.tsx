import { type UseQueryResult, useQueryClient } from '@tanstack/react-query'
import { usePathname } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { useConnection } from '@/components/data/connection-store'
import { followChanges } from '@/components/data/follow-changes'
import { isSignedOut, keepToWorkspace } from '@/components/data/http'
import type { MeView } from '@/lib/client/views/accounts'
import { ACCOUNT_PATH, signInPath } from './paths'
import { ME_KEY, useIsChangingAccess, useMe } from './queries'

/** Who is looking at which workspace. All that a page has loaded belongs to one such pair. */
const seatOf = ({ email, workspace }: MeView): string => `${email} ${workspace?.id}`

function detourFor({ data, error }: UseQueryResult<MeView>, first: MeView | undefined, path: string): string | null {
  if (isSignedOut(error)) return signInPath(location.pathname + location.search + location.hash)
  if (!data || !first) return null
  if (seatOf(data) !== seatOf(first)) return data.workspace ? '/' : ACCOUNT_PATH
  return data.workspace === null && path !== ACCOUNT_PATH ? ACCOUNT_PATH : null
}

function reloadIfRestored({ persisted }: PageTransitionEvent): void {
  // The Back button would otherwise show what was on screen before a sign-out.
  if (persisted) location.reload()
}

/** Keeps the page current, and leaves it once the session ends or moves to another workspace, as from another tab. */
export function Session(): ReactNode {
  const client = useQueryClient()
  const me = useMe()
  const [first, setFirst] = useState<MeView>()
  if (me.data && !first) setFirst(me.data)

  const workspaceId = first?.accounts ? first.workspace?.id : undefined
  useEffect(() => keepToWorkspace(workspaceId), [workspaceId])

  const hasNoWorkspace = me.data?.workspace === null
  useEffect(() => {
    if (hasNoWorkspace) return useConnection.setState({ lost: false })
    // The server ends a stream whose caller's access has changed, and a browser is not told why.
    return followChanges(client, () => client.invalidateQueries({ queryKey: ME_KEY }, { cancelRefetch: false }))
  }, [client, hasNoWorkspace])

  const detour = detourFor(me, first, usePathname())
  // A new password ends the session for a moment, so a refusal counts only once no newer answer is on its way.
  const isSettled = !useIsChangingAccess() && !me.isFetching
  useEffect(() => {
    if (detour && isSettled) location.replace(detour)
  }, [detour, isSettled])

  useEffect(() => {
    if (!first?.accounts) return
    window.addEventListener('pageshow', reloadIfRestored)
    return () => window.removeEventListener('pageshow', reloadIfRestored)
  }, [first])

  return null
}
