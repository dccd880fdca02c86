import type { ReactNode } from 'react'
import type { CycleView } from '@/lib/client/api'
import { Cycle, type CycleProps } from './cycle'
import { foldQuiet } from './fold-quiet'

interface Props extends Pick<CycleProps, 'agent' | 'featured'> {
  cycles: CycleView[]
}

export function Feed({ agent, cycles, featured }: Props): ReactNode {
  return (
    <ol aria-label="Observer feed">
      {foldQuiet(cycles).map(({ key, cycle, ids }) => (
        <Cycle key={key} agent={agent} cycle={cycle} ids={ids} featured={featured} />
      ))}
    </ol>
  )
}
