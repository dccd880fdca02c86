import { X } from 'lucide-react'
import { Dialog } from 'radix-ui'
import type { ReactNode } from 'react'
import { closeOverlay } from '@/components/shell/overlay-store'
import { IconButton } from '@/components/ui/icon-button'
import { Overlay } from '@/components/ui/overlay'

interface Props {
  title: string
  width: 'max-w-md' | 'max-w-3xl'
  children: ReactNode
}

export function HelpSheet({ title, width, children }: Props): ReactNode {
  return (
    <Overlay className={`p-5 sm:p-7 ${width}`} onClose={closeOverlay}>
      <div className="mb-3 flex items-center justify-between">
        <Dialog.Title className="font-serif text-2xl">{title}</Dialog.Title>
        <IconButton label="Close" onClick={closeOverlay}>
          <X aria-hidden />
        </IconButton>
      </div>
      {children}
    </Overlay>
  )
}
