import { Dialog } from 'radix-ui'
import { type ReactNode, useState } from 'react'

interface Props {
  className: string
  onClose: () => void
  /** Must hold a `Dialog.Title`. */
  children: ReactNode
}

/** A dialog that a key can open, so it has no trigger. It is open while rendered, and hands focus back afterwards. */
export function Overlay({ className, onClose, children }: Props): ReactNode {
  const [opener] = useState(() => document.activeElement)

  function returnFocus(event: Event): void {
    event.preventDefault()
    // One overlay may have led straight to another, which has taken focus by now.
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus({ preventScroll: true })
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex items-start justify-center overflow-y-auto bg-scrim p-4 sm:pt-[12vh]">
          <Dialog.Content
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
            className={`relative w-full rounded-xl border border-line-strong bg-raised shadow-float outline-none ${className}`}
          >
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
