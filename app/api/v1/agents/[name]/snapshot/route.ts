import { agentRoute } from '@/app/api/_http/define'
import { RUN_ANSWERS } from '@/app/api/_http/runs'
import { readSnapshot } from '@/lib/recorder/snapshot/store'

export const GET = agentRoute(
  { summary: 'Read the snapshot: what the agent’s own runs show', needs: 'read-edition', answer: RUN_ANSWERS.snapshot },
  ({ scope, agent }) => readSnapshot(scope, agent),
)
