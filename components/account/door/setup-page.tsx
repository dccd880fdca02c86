'use client'

import type { ReactNode } from 'react'
import { post } from '@/components/data/http'
import { NewUserFields } from '../credential-fields'
import { Field, Form, type Values } from '../form'
import { useDeparture } from '../queries'
import { Door, DoorButton, DoorHeading } from './door'

export function SetupPage(): ReactNode {
  const setUp = useDeparture((values: Values) => post('/auth/setup', values))
  return (
    <Door isSetup>
      <DoorHeading title="Become the owner">
        The first account owns this server, and takes over all that Ethogram has gathered here so far.
      </DoorHeading>
      <Form
        label="Become the owner"
        mutation={setUp}
        failure="Could not make the account"
        action={<DoorButton isPending={setUp.isPending}>Make my account</DoorButton>}
      >
        <Field
          name="code"
          label="Setup code"
          autoComplete="one-time-code"
          autoCapitalize="off"
          hint="It is in the terminal where Ethogram was started."
        />
        <NewUserFields />
      </Form>
    </Door>
  )
}
