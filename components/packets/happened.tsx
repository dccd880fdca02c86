import type { ReactNode } from 'react'
import { Absent } from '@/components/runs/labels'
import type { LearningPacket } from '@/lib/client/views/packets'

/** As on the run's own pages, whatever was said of a result that nobody saw is not what happened. */
export function happenedIn({ reality, verdicts }: LearningPacket): ReactNode {
  return verdicts.goal === 'not_observed' ? <Absent>The result was not seen</Absent> : reality.semanticDelta
}
