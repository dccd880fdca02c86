import type { ReactNode } from 'react'
import { Markdown } from '@/components/transcript/text/markdown'
import { capitalise } from '@/lib/common/text'

export interface Output {
  name: string
  text?: string
  problem?: string | null
}

export function CoreOutputs({ outputs }: { outputs: Output[] }): ReactNode {
  return (
    <dl className="mt-1.5 mb-3 space-y-3">
      {outputs.map(({ name, text, problem }) => (
        <div key={name} className="border-l-2 border-line-strong pl-3">
          <dt className="text-caption font-medium text-muted">{capitalise(name)}</dt>
          <dd className="text-ink-soft">
            {problem ? <p className="text-danger">Failed. {problem}</p> : <Markdown source={text || '…'} marks={[]} />}
          </dd>
        </div>
      ))}
    </dl>
  )
}
