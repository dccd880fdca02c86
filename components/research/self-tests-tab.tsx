import type { ReactNode } from 'react'
import { HoldOutSection } from '@/components/hold-out/hold-out-section'
import { PredictionsSection } from '@/components/predictions/predictions-section'

export function SelfTestsTab({ agent }: { agent: string }): ReactNode {
  return (
    <>
      <PredictionsSection agent={agent} />
      <HoldOutSection agent={agent} />
    </>
  )
}
