import { type ReactNode, Suspense } from 'react'
import { HomePage } from '@/components/home/home-page'

export default function Home(): ReactNode {
  return (
    <Suspense>
      <HomePage />
    </Suspense>
  )
}
