import type { ReactNode } from 'react'
import { ButtonLink } from './button'

interface Props {
  title: string
  children: ReactNode
  action?: ReactNode
}

/** A whole page that could not be shown, with a way out. */
export function DeadEnd({ title, children, action }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-lg px-5 py-24">
      <h1 className="font-serif text-title">{title}</h1>
      <p className="mt-2 text-muted">{children}</p>
      <div className="mt-6 flex gap-2">
        {action}
        <ButtonLink href="/">Back to the start</ButtonLink>
      </div>
    </div>
  )
}
