import { CircleHelp, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '@/components/ui/icon-button'
import { openOverlay } from './overlay-store'
import { ThemeSwitch } from './theme-switch'

export function Tools(): ReactNode {
  return (
    <div className="ml-0.5 flex items-center gap-0.5">
      <IconButton label="Go to anything (Ctrl or ⌘ K)" aria-haspopup="dialog" onClick={() => openOverlay('palette')}>
        <Search aria-hidden />
      </IconButton>
      <IconButton label="Glossary and keys" aria-haspopup="dialog" onClick={() => openOverlay('glossary')}>
        <CircleHelp aria-hidden />
      </IconButton>
      <div className="ml-auto pl-1">
        <ThemeSwitch />
      </div>
    </div>
  )
}
