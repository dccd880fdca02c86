import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/ui/dead-end'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import type { MeView } from '@/lib/client/views/accounts'
import { useMe } from './queries'

/** The frame of a page that only someone who has signed in can use. */
export function WithAccount({ children }: { children: (me: MeView) => ReactNode }): ReactNode {
  const me = useMe()
  if (me.data?.accounts === false) {
    return (
      <DeadEnd title="This server has no accounts">
        It answers only on this machine, and asks nobody to sign in. To share it, run{' '}
        <code className="whitespace-nowrap">ethogram start --accounts</code>.
      </DeadEnd>
    )
  }
  return (
    <Page width="reading">
      <Loaded query={me} what="your account">
        {children}
      </Loaded>
    </Page>
  )
}
