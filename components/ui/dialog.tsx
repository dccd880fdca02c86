import { X } from 'lucide-react'
import { Dialog as Primitive } from 'radix-ui'
import type { ReactNode } from 'react'

interface Props {
  trigger: ReactNode
  title: string
  description: string
  children: ReactNode
}

export function Dialog({ trigger, title, description, children }: Props): ReactNode {
  return (
    <Primitive.Root>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-scrim p-4 motion-safe:animate-appear">
          <Primitive.Content className="relative w-full max-w-3xl rounded-xl border bg-raised p-5 shadow-float outline-none sm:p-7">
            <Primitive.Title className="pr-8 font-serif text-2xl">{title}</Primitive.Title>
            <Primitive.Description className="mt-1 mb-5 text-muted">{description}</Primitive.Description>
            {children}
            <Primitive.Close
              aria-label="Close"
              className="absolute top-4 right-4 rounded-md p-1.5 text-muted hover:bg-selected hover:text-ink"
            >
              <X aria-hidden className="size-4" />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  )
}
