import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { SetupPage } from '@/components/account/door/setup-page'

export const metadata: Metadata = { title: 'Become the owner' }

export default function Setup(): ReactNode {
  return <SetupPage />
}
