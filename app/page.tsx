import type { ReactNode } from 'react'
import { HomePage } from '@/components/home/home-page'

// No Suspense: it would hydrate the page late, when the caller may be known and no longer match the server's HTML.
export default function Home(): ReactNode {
  return <HomePage />
}
