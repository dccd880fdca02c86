import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import { Segmented } from '@/components/ui/segmented'
import type { ObserverStudy } from '@/lib/client/views/research'
import { useStudy } from '../queries'
import { DivergencesFigure } from './divergences-figure'
import { NullReportsFigure, RejectionsFigure } from './observer-figures'
import { ProbesFigure } from './probes-figure'

const OBSERVERS = [
  { value: 'built_in', label: 'Built-in observer' },
  { value: 'model', label: 'Model observer' },
]

function Figures({ agent, study }: { agent: string; study: ObserverStudy }): ReactNode {
  const [chosen, choose] = useQueryState('observer')
  const { observers, lives } = study
  // A warning should not wait behind a switch.
  const shown =
    observers.find(({ observer }) => observer === chosen) ??
    observers.find(({ neverNull }) => neverNull) ??
    observers[0]
  const cycles = { agent, lives, periods: shown?.periods ?? [] }

  return (
    <>
      {shown && observers.length > 1 && (
        <div className="mt-6">
          <Segmented<string>
            label="Whose cycles and claims"
            options={OBSERVERS}
            value={shown.observer}
            onChange={choose}
          />
        </div>
      )}
      <NullReportsFigure {...cycles} neverNull={shown?.neverNull ?? false} />
      <RejectionsFigure {...cycles} />
      <DivergencesFigure agent={agent} study={study} />
      <ProbesFigure agent={agent} study={study} />
    </>
  )
}

export function ObserverTab({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useStudy<ObserverStudy>(agent, 'observer')} what="the observer’s record">
      {(study) => <Figures agent={agent} study={study} />}
    </Loaded>
  )
}
