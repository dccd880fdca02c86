import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import type { LifecycleStudy } from '@/lib/client/views/research'
import { useStudy } from '../queries'
import { EstablishmentFigure } from './establishment-figure'
import { LivesFigure } from './lives-figure'
import { MovementsFigure } from './movements-figure'

export function LifecycleTab({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useStudy<LifecycleStudy>(agent, 'lifecycle')} what="the entries’ lives">
      {({ lives, movements, establishment }) => (
        <>
          <LivesFigure agent={agent} lives={lives} />
          <MovementsFigure agent={agent} movements={movements} />
          <EstablishmentFigure agent={agent} promotions={establishment} />
        </>
      )}
    </Loaded>
  )
}
