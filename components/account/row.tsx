import type { ReactNode } from 'react'
import { Tag } from '@/components/ui/tag'

interface Props {
  name: string
  tags?: (string | false)[]
  details: string
  problem?: ReactNode
  /** Its controls. */
  children: ReactNode
}

/** A member, an invitation, a token or a workspace. */
export function Row({ name, tags = [], details, problem, children }: Props): ReactNode {
  return (
    <li className="border-b py-3.5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-0 flex-[1_1_16rem] wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-2">
            <span className="font-serif text-statement">{name}</span>
            {tags.map((tag) => tag && <Tag key={tag}>{tag}</Tag>)}
          </p>
          <p className="text-caption text-muted">{details}</p>
        </div>
        <div className="flex flex-wrap gap-2">{children}</div>
      </div>
      {problem}
    </li>
  )
}
