import { Dialog } from 'radix-ui'
import type { ReactNode } from 'react'

interface Props {
  title: string
  description: ReactNode
  /** Where focus returns. If that has left the page, focus goes to the page's content. */
  opener: HTMLElement | null
  onClose: () => void
  children: ReactNode
}

/** A small dialog that asks for a decision. It is open for as long as it is rendered. */
export function Modal({ title, description, opener, onClose, children }: Props): ReactNode {
  function returnFocus(event: Event): void {
    event.preventDefault()
    const target = opener?.isConnected ? opener : document.querySelector<HTMLElement>('main a[href]')
    target?.focus({ preventScroll: true })
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex items-start justify-center overflow-y-auto bg-scrim p-4 motion-safe:animate-appear sm:pt-[14vh]">
          <Dialog.Content
            onCloseAutoFocus={returnFocus}
            className="w-full max-w-lg rounded-xl border bg-raised p-5 shadow-float outline-none sm:p-6"
          >
            <Dialog.Title className="font-serif text-2xl">{title}</Dialog.Title>
            <Dialog.Description asChild>
              <div className="mt-1.5 space-y-1.5 text-muted">{description}</div>
            </Dialog.Description>
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

export function ModalActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-5 flex flex-wrap justify-end gap-2">{children}</div>
}
