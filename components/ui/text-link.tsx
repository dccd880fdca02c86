import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'

export function TextLink(props: Omit<ComponentProps<typeof Link>, 'className'>): ReactNode {
  return (
    <Link
      className="underline decoration-line-strong underline-offset-3 hover:text-ink hover:decoration-ink"
      {...props}
    />
  )
}
