'use client'

import type { ReactNode } from 'react'
import { post } from '@/components/data/http'
import { facts } from '@/components/format/words'
import { Button } from '@/components/ui/button'
import { PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import { NewPasswordField } from './credential-fields'
import { Field, Form, type Values } from './form'
import { useAccessChange } from './queries'
import { WithAccount } from './with-account'
import { Workspaces } from './workspaces'

function Password({ email }: { email: string }): ReactNode {
  const change = useAccessChange((passwords: Values) => post('/me/password', passwords))
  const action = (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <Button type="submit">{change.isPending ? 'Changing…' : 'Change password'}</Button>
      <p role="status" className="text-established">
        {change.isSuccess && 'Changed. Other browsers are signed out.'}
      </p>
    </div>
  )
  return (
    <Section title="Password" gloss="changing it signs you out everywhere else">
      <div className="max-w-sm">
        <Form label="Change password" mutation={change} failure="Could not change it" action={action}>
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={email} />
          <Field name="currentPassword" label="Current password" type="password" autoComplete="current-password" />
          <NewPasswordField name="newPassword" label="New password" />
        </Form>
      </div>
    </Section>
  )
}

export function AccountPage(): ReactNode {
  return (
    <WithAccount>
      {(me) => (
        <>
          <PageHeader title="Account">
            <p className="wrap-anywhere">{facts(me.name, me.email, me.ownsInstance && 'owner of this server')}</p>
          </PageHeader>
          <Workspaces me={me} />
          {me.email && <Password email={me.email} />}
        </>
      )}
    </WithAccount>
  )
}
