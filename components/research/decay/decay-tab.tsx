import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import type { DecayCurve } from '@/lib/client/views/research'
import { useStudy } from '../queries'
import { DecayFigure } from './decay-figure'

export function DecayTab({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useStudy<DecayCurve>(agent, 'decay')} what="the decay curves">
      {(curve) => <DecayFigure agent={agent} curve={curve} />}
    </Loaded>
  )
}
