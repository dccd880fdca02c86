import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { ButtonLink } from '@/components/ui/button'
import { Empty } from '@/components/ui/empty'
import { RECORDER_SETUP_PATH, runsPath } from '../paths'
import { useSiblingsWithRuns } from '../queries'

const SIBLINGS_OFFERED = 3

export function NoRuns({ agent }: { agent: string }): ReactNode {
  const siblings = useSiblingsWithRuns(agent).slice(0, SIBLINGS_OFFERED)
  return (
    <>
      <Empty title="No run has been recorded">
        An agent that acts can say what it expects before each action. The recorder keeps that beside what really
        happened, in a chain that anyone can check.
      </Empty>
      <div className="flex flex-wrap gap-2">
        {siblings.map((name) => (
          <ButtonLink key={name} variant="primary" href={runsPath(name)}>
            See the runs of {name}
          </ButtonLink>
        ))}
        <Allowed to="steward">
          <ButtonLink href={RECORDER_SETUP_PATH}>Record a run</ButtonLink>
        </Allowed>
      </div>
    </>
  )
}
