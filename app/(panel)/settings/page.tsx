import type { Metadata } from 'next'
import { type ReactNode, Suspense } from 'react'
import { SettingsPage } from '@/components/settings/settings-page'

export const metadata: Metadata = { title: 'Settings' }

export default function Settings(): ReactNode {
  return (
    <Suspense>
      <SettingsPage />
    </Suspense>
  )
}
