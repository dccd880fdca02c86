import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import type { LifecycleStudy } from '@/lib/client/views/research'
import { useStudy } from '../queries'
import { OppositesFigure } from './opposites-figure'
import { StabilityFigure } from './stability-figure'

export function CoherenceTab({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useStudy<LifecycleStudy>(agent, 'lifecycle')} what="the measures of coherence">
      {(study) => (
        <>
          <StabilityFigure agent={agent} points={study.coherence} />
          <OppositesFigure agent={agent} study={study} />
        </>
      )}
    </Loaded>
  )
}
