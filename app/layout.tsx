import { headers } from 'next/headers'
import { NONCE_HEADER } from './_policy/with-policy'
import '@fontsource-variable/inter/index.css'
import '@fontsource-variable/newsreader/wght.css'
import '@fontsource-variable/newsreader/wght-italic.css'
import './globals.css'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Providers } from '@/components/shell/providers'

export const metadata: Metadata = {
  title: { default: 'Ethogram', template: '%s · Ethogram' },
  description: 'An evidence-based record of an AI assistant’s habits.',
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // Reading it also has every page rendered on request, as a nonce requires.
  const nonce = (await headers()).get(NONCE_HEADER) ?? undefined
  return (
    // A script sets the theme on this element before React sees it, so that the wrong one never flashes.
    <html lang="en" suppressHydrationWarning>
      <body>
        <Providers nonce={nonce}>{children}</Providers>
      </body>
    </html>
  )
}
