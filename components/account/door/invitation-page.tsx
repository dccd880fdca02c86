'use client'

import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { isNotFound, post } from '@/components/data/http'
import { Button, ButtonLink } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import type { InvitationOffer } from '@/lib/client/views/accounts'
import { DEFAULT_WORKSPACE_NAME } from '@/lib/common/default-workspace'
import { NewUserFields, SignInFields } from '../credential-fields'
import { Form, type Values } from '../form'
import { useDeparture, useMe } from '../queries'
import { ROLE_MEANINGS } from '../roles'
import { Door, DoorButton, DoorHeading } from './door'

type Way = 'new' | 'existing' | 'signed-in'

const BUTTONS: Record<Way, string> = { new: 'Make my account', existing: 'Sign in and join', 'signed-in': 'Join' }

async function accept(way: Way, secret: string, values: Values): Promise<unknown> {
  if (way === 'new') return post('/auth/join', { ...values, secret })
  if (way === 'existing') await post('/auth/sign-in', values)
  return post('/me/memberships', { secret })
}

function JoinForm({ way, secret }: { way: Way; secret: string }): ReactNode {
  const join = useDeparture((values: Values) => accept(way, secret, values))
  const action = <DoorButton isPending={join.isPending}>{BUTTONS[way]}</DoorButton>
  return (
    <Form label="Join" mutation={join} failure="Could not join" action={action}>
      {way === 'new' && <NewUserFields />}
      {way === 'existing' && <SignInFields />}
    </Form>
  )
}

function Join({ secret }: { secret: string }): ReactNode {
  const me = useMe()
  const [chosen, setChosen] = useState<Way>()
  if (me.isPending) return null
  const way = chosen ?? (me.data ? 'signed-in' : 'new')
  return (
    <>
      {way === 'signed-in' && <p className="mt-4 wrap-anywhere">You are signed in as {me.data?.email}.</p>}
      <JoinForm key={way} way={way} secret={secret} />
      <Button variant="quiet" className="mt-2 w-full" onClick={() => setChosen(way === 'new' ? 'existing' : 'new')}>
        {way === 'new' ? 'I already have an account' : 'Join with a new account'}
      </Button>
    </>
  )
}

/** Opening another link in the same tab changes only the fragment, and loads no page. */
function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener)
  return () => window.removeEventListener('hashchange', listener)
}

function Invitation(): ReactNode {
  const secret = useSyncExternalStore(onHashChange, () => location.hash.slice(1))
  const offer = useQuery({
    queryKey: ['/auth/invitation', secret],
    queryFn: () => post<InvitationOffer>('/auth/invitation', { secret }),
  })
  if (isNotFound(offer.error)) {
    return (
      <>
        <DoorHeading title="This link does not work">{offer.error?.message}</DoorHeading>
        <ButtonLink href="/" prefetch={false} className="mt-5">
          Go to Ethogram
        </ButtonLink>
      </>
    )
  }
  return (
    <Loaded query={offer} what="the invitation">
      {({ workspace, role, invitedBy }) => (
        <>
          <DoorHeading title={workspace === DEFAULT_WORKSPACE_NAME ? 'You are invited' : `Join ${workspace}`}>
            {invitedBy} invites you as a {role}, who {ROLE_MEANINGS[role].toLowerCase()}
          </DoorHeading>
          <Join key={secret} secret={secret} />
        </>
      )}
    </Loaded>
  )
}

export function InvitationPage(): ReactNode {
  return (
    <Door>
      <Invitation />
    </Door>
  )
}
