import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { Tag } from '@/components/ui/tag'

/** Goes beside an agent's name, so that no screenshot of the sample can pass for a finding. */
export function MadeUp({ agent }: { agent: string }): ReactNode {
  const sample = useAgents().data?.some(({ name, sample }) => sample && name === agent)
  return sample ? <Tag>made-up sample</Tag> : null
}
