import type { ReactNode } from 'react'
import { Glossary } from '@/components/help/glossary'
import { KeyList } from '@/components/help/key-list'
import { Palette } from '@/components/palette/palette'
import { useOverlay } from './overlay-store'

export function Overlays({ agent }: { agent: string | undefined }): ReactNode {
  switch (useOverlay((state) => state.open)) {
    case 'palette':
      return <Palette agent={agent} />
    case 'keys':
      return <KeyList />
    case 'glossary':
      return <Glossary />
    case null:
      return null
  }
}
