import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { TokensPage } from '@/components/account/tokens/tokens-page'

export const metadata: Metadata = { title: 'API tokens' }

export default function Tokens(): ReactNode {
  return <TokensPage />
}
