import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { MembersPage } from '@/components/account/members/members-page'

export const metadata: Metadata = { title: 'Members' }

export default function Members(): ReactNode {
  return <MembersPage />
}
