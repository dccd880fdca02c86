import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { InvitationPage } from '@/components/account/door/invitation-page'

export const metadata: Metadata = { title: 'Invitation' }

export default function Invitation(): ReactNode {
  return <InvitationPage />
}
