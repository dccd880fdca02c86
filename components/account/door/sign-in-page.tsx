'use client'

import type { ReactNode } from 'react'
import { post } from '@/components/data/http'
import { SignInFields } from '../credential-fields'
import { Form, type Values } from '../form'
import { returnAddress } from '../paths'
import { useDeparture } from '../queries'
import { Door, DoorButton, DoorHeading } from './door'

function SignIn(): ReactNode {
  const next = returnAddress(new URLSearchParams(location.search).get('next'), location.origin)
  const signIn = useDeparture((values: Values) => post('/auth/sign-in', values), next)
  return (
    <>
      <DoorHeading title="Sign in" />
      <Form
        label="Sign in"
        mutation={signIn}
        failure="Could not sign in"
        action={<DoorButton isPending={signIn.isPending}>Sign in</DoorButton>}
      >
        <SignInFields />
      </Form>
      <div className="mt-5 space-y-1.5 border-t pt-4 text-caption text-muted">
        <p>No account? Ask a steward for an invitation link.</p>
        <p>
          Lost your password? Whoever runs this server can give you a new one with{' '}
          <code className="whitespace-nowrap">ethogram reset-password</code>.
        </p>
      </div>
    </>
  )
}

export function SignInPage(): ReactNode {
  return (
    <Door>
      <SignIn />
    </Door>
  )
}
