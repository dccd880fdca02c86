import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { HealthPage } from '@/components/health/health-page'

export const metadata: Metadata = { title: 'Health' }

export default function Health(): ReactNode {
  return <HealthPage />
}
