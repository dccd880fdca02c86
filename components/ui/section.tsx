import { type ReactNode, useId } from 'react'

interface Props {
  title: ReactNode
  /** Says in plain words what the title means. */
  gloss?: string
  children: ReactNode
}

export function Section({ title, gloss, children }: Props): ReactNode {
  const titleId = useId()
  return (
    <section aria-labelledby={titleId} className="mt-8">
      <div className="flex flex-wrap items-baseline gap-x-2 border-b pb-2">
        <h2 id={titleId} className="font-semibold">
          {title}
        </h2>
        {gloss && <p className="text-muted">{gloss}</p>}
      </div>
      {children}
    </section>
  )
}
