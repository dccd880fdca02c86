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

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // A script sets the theme on this element before React sees it, so that the wrong one never flashes.
    <html lang="en" suppressHydrationWarning>
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  )
}
