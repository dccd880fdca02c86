import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import { useDeclaration, useSnapshot } from '../queries'
import { DeclarationFacts } from './declaration-facts'
import { Projection } from './projection'
import { Provenance } from './provenance'

export function SnapshotColumn({ agent }: { agent: string }): ReactNode {
  const snapshot = useSnapshot(agent)
  const declaration = useDeclaration(agent)
  return (
    <div className="border-t bg-raised px-5 pt-6 pb-16 md:px-9 xl:border-t-0 xl:border-l xl:px-6">
      <section aria-label="Snapshot">
        <h2 className="font-serif text-2xl">Snapshot</h2>
        <p className="mt-1 mb-4 text-caption text-muted">
          How {agent} is working, from its own record alone. Each line leads to its evidence, or says that it is
          unknown.
        </p>
        <Loaded query={snapshot} what="the snapshot">
          {(taken) => (
            <>
              <Projection snapshot={taken} />
              <Provenance snapshot={taken} />
            </>
          )}
        </Loaded>
      </section>
      <section aria-label="Declaration" className="mt-8">
        <h2 className="font-serif text-2xl">Declaration</h2>
        <p className="mt-1 mb-3 text-caption text-muted">
          What {agent} says that it is. This proves nothing and starts nothing.
        </p>
        <Loaded query={declaration} what="the declaration">
          {(view) => <DeclarationFacts view={view} />}
        </Loaded>
      </section>
    </div>
  )
}
