import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { SignInPage } from '@/components/account/door/sign-in-page'

export const metadata: Metadata = { title: 'Sign in' }

export default function SignIn(): ReactNode {
  return <SignInPage />
}
