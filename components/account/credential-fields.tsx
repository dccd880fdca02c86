import type { ReactNode } from 'react'
import { MIN_PASSWORD_LENGTH } from '@/lib/client/views/accounts'
import { Field } from './form'

function EmailField({ hint }: { hint?: string }): ReactNode {
  return <Field name="email" label="Email address" type="email" autoComplete="username" hint={hint} />
}

export function NewPasswordField({ name, label }: { name: string; label: string }): ReactNode {
  const hint = `At least ${MIN_PASSWORD_LENGTH} characters.`
  return <Field name={name} label={label} type="password" autoComplete="new-password" hint={hint} />
}

export function SignInFields(): ReactNode {
  return (
    <>
      <EmailField />
      <Field name="password" label="Password" type="password" autoComplete="current-password" />
    </>
  )
}

export function NewUserFields(): ReactNode {
  return (
    <>
      <Field name="name" label="Your name" autoComplete="name" />
      <EmailField hint="You sign in with it. Ethogram sends no mail." />
      <NewPasswordField name="password" label="Password" />
    </>
  )
}
